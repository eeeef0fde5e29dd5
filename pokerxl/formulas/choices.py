"""Arguments that pick one of a few words: the game, the street, a deal method, a category."""

import re
from collections.abc import Mapping
from typing import TypeVar

from pokerxl.formulas.cells import single
from pokerxl.formulas.declaration import Cells
from pokerxl.poker.errors import PokerError, naming, quote
from pokerxl.poker.games import GAMES, HOLDEM, OMAHA, SHORT_DECK, SHORT_DECK_TRIPS, Game
from pokerxl.poker.odds import Street
from pokerxl.poker.tournament.deals import METHODS
from pokerxl.poker.tournament.icm import Model

Choice = TypeVar("Choice")


def squeeze(text: str) -> str:
    """Drop what people vary without meaning to: letter case, spaces, dashes and arrows."""
    return re.sub(r"\bto\b|[\s\-–—_'’→>]", "", text.lower())


def _spellings(choices: Mapping[str, Choice]) -> dict[str, Choice]:
    return {squeeze(name): choice for name, choice in choices.items()}


GAME_NAMES = _spellings(
    {each.name: each for each in GAMES}
    | dict.fromkeys(("52", "texas holdem", "nlh", "nlhe"), HOLDEM)
    | dict.fromkeys(("36", "6+", "six plus", "6+ holdem", "short deck holdem"), SHORT_DECK)
    | dict.fromkeys(("6+ trips", "36 trips"), SHORT_DECK_TRIPS)
    | dict.fromkeys(("plo", "plo4", "pot limit omaha"), OMAHA)
)
STREET_NAMES = _spellings({each.value: each for each in Street})
METHOD_NAMES = _spellings(
    METHODS
    | dict.fromkeys(("chip chop", "chips"), METHODS["chip"])
    | dict.fromkeys(("even split", "even chop", "equal"), METHODS["even"])
)


def _choose(
    argument: str, value: Cells, names: Mapping[str, Choice], default: Choice, offer: str
) -> Choice:
    if value is None:
        return default
    with naming(argument):
        content = single(value)
        if content is None:
            return default
        name = squeeze(content) if isinstance(content, str) else f"{content:.15g}"
        if name not in names:
            raise PokerError(f"{quote(content)} is not one of {offer}")
        return names[name]


def game(value: Cells) -> Game:
    return _choose("game", value, GAME_NAMES, HOLDEM, ", ".join(each.name for each in GAMES))


def street(value: Cells) -> Street:
    return _choose("street", value, STREET_NAMES, Street.FLOP_RIVER, ", ".join(Street))


def method(value: Cells) -> Model:
    return _choose("method", value, METHOD_NAMES, METHODS["icm"], ", ".join(METHODS))
