"""Arguments that several formulas share, each with its help for the function wizard."""

from typing import Annotated

from pokerxl.formulas.declaration import Cells

Game = Annotated[Cells, "holdem (the default), shortdeck, shortdeck-trips or omaha."]
RangeGame = Annotated[Cells, "holdem (the default), shortdeck or shortdeck-trips."]
Board = Annotated[Cells, "The 3, 4 or 5 board cards, such as Ks9h4h."]
AnyBoard = Annotated[Cells, "The 3, 4 or 5 board cards, such as Ks9h4h. Blank before the flop."]
OpenBoard = Annotated[Cells, "The 3 or 4 board cards, such as Ks9h4h."]
Dead = Annotated[Cells, "Cards that are out of the deck, such as AsKd."]
Equity = Annotated[Cells, "Hero's share of the pot at showdown, such as 30% or 0.3."]
