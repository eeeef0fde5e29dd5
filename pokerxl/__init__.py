"""Poker maths as spreadsheet formulas."""

from pokerxl.poker.errors import PokerError

__all__ = ["PokerError"]
