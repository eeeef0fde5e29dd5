"""Each formula, declared once, and the one reader of cells."""

from pokerxl.formulas.declaration import FORMULAS, Formula

__all__ = ["FORMULAS", "Formula"]
