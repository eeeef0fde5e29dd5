"""The code that goes into the extension and runs in LibreOffice's own Python.

That Python has no numpy and no pokerxl, and may be as old as 3.8. So these modules import only the
standard library and, by relative imports, each other.
"""
