"""A hidden Excel of our own, which leaves the user's Excel and workbooks alone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pokerxl.poker.errors import PokerError


@contextmanager
def private_excel() -> Iterator[Any]:
    """Excel's Application object. Started this way, it has loaded no add-ins."""
    import pywintypes
    from win32com.client import DispatchEx

    try:
        excel = DispatchEx("Excel.Application")
        try:
            excel.DisplayAlerts = False
            yield excel
        finally:
            with suppress(pywintypes.com_error):
                excel.Quit()
    except pywintypes.com_error as error:
        # Excel's own words, where it gave any, are the third of the details.
        reason = (error.excepinfo and error.excepinfo[2]) or error.strerror
        raise PokerError(f"Excel could not be driven: {' '.join(str(reason).split())}") from None
