"""Each formula, declared once, and the one reader of cells."""

# Importing declares the formulas, and every list of them has this order.
from pokerxl.formulas import odds, draws, ranges, equity, tournaments, why  # noqa: F401, I001
from pokerxl.formulas.declaration import FORMULAS, Formula

__all__ = ["FORMULAS", "Formula"]
