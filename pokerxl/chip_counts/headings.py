"""What the words in a chip-count file mean, in English, Swedish and Norwegian."""

import re
from enum import Enum, auto


class Heading(Enum):
    CHIPS = auto()
    AMOUNT = auto()
    """It holds the chips if no other column says that it does."""
    NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    OTHER = auto()
    """It holds neither names nor chips."""


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{pattern})(?![^\W\d_])", re.IGNORECASE)


# The first that matches decides, so that "Chip rank" and "Player ID" are passed over.
HEADINGS = {
    Heading.OTHER: _words(
        r"#|no|nr|num|number|nummer|id|seat|sete|stol|plats|plass|table|bord|rank|rang|place"
        r"|placering|plassering|pos|position|posisjon|prizes?|pris|priser|premier?|payouts?|vinst"
        r"|gevinst|bounty|bounties|rebuys?|add-?ons?|buy-?ins?|age|ålder|alder|country|land|club"
        r"|klubb|city|notes?|comments?|kommentar|merknad|date|datum|dato|time|tid|phone|telefon"
        r"|\w*%|percent|pct|procent|prosent|share|\w*andel|icm|chop|change|value|leader"
    ),
    Heading.AMOUNT: _words(r"bbs?|big blinds?"),
    Heading.CHIPS: _words(
        r"(?:antall?|spel)?(?:chips?|stacks?|stack[ae]r|stakk|stabel|markers?|s?jetong(?:er)?"
        r"|brikker)(?:count|stack|size|antall?|storlek|størrelse|mängd)?s?"
    ),
    Heading.FIRST_NAME: _words(r"(?:first|given)[ _]?name|förnamn|fornavn"),
    Heading.LAST_NAME: _words(r"(?:last|family|sur)[ _]?name|efternamn|etternavn"),
    Heading.NAME: _words(
        r"\w*(?:names?|namn|navn)|players?|spelare|spillere?|deltagare|deltakere?|nick|alias"
    ),
}
AMOUNT = _words(r"amount|count|totalt?|belopp|beløp|antall?|summa|sum|points|po[äe]ng")

_THINGS = r"(?:chips?|stacks?|markers?|s?jetonger|chip count|chips in play)"
TOTAL = re.compile(
    rf"(?:{_THINGS} )?(?:(?:grand |sub-?|del)?(?:total[st]?|summa|sum)|totalsumma?|sammanlagt"
    rf"|sammenlagt|til sammen|tillsammans|i alt|totalt antall?|σ)"
    rf"(?: (?:of )?{_THINGS})?(?: \(.*\))?[ :.]*",
    re.IGNORECASE,
)
# What a tournament clock writes around the players, each with a number beside it.
DETAIL = re.compile(
    rf"(?:average|avg|mean|median|snitt|medel|genomsnitt|gjennomsnitt)\.? ?{_THINGS}?:?"
    r"|(?:(?:total|antall?) )?(?:players|entries|entrants|spelare|spillere)"
    r"(?: left| kvar| igjen)?:?"
    r"|(?:blinds?|mörkar|blinder|level|nivå|buy-?in|prize pool|prispott|premiepott):?",
    re.IGNORECASE,
)
STARTING = re.compile(r"start|initial", re.IGNORECASE)
NUMBER_OF = re.compile(r"^(#|no\.?|number) ?(of )?(?=chips)", re.IGNORECASE)
MOST_WORDS = 5


def meaning(text: str) -> Heading | None:
    """What a column under this heading holds.

    >>> [meaning(text).name for text in ("CHIP COUNT", "Chips %", "Spelare", "Player ID")]
    ['CHIPS', 'OTHER', 'NAME', 'OTHER']
    """
    if len(text.split()) > MOST_WORDS:
        return None
    text = NUMBER_OF.sub("", text)
    found = next((kind for kind, pattern in HEADINGS.items() if pattern.search(text)), None)
    return found or (Heading.AMOUNT if AMOUNT.search(text) else None)
