"""Who is in the deal."""

from collections import Counter
from dataclasses import dataclass, field

from pokerxl.poker.errors import PokerError, quote

MOST_PLAYERS = 1000
LONGEST_NAME = 100


@dataclass(frozen=True)
class Players:
    names: list[str]
    """Empty text for a player with no name."""
    stacks: list[float]
    remarks: list[str] = field(default_factory=list)
    """How a file was read."""
    doubts: list[str] = field(default_factory=list)
    """What the user should check before paying out."""

    def __post_init__(self) -> None:
        players = len(self.stacks)
        if len(self.names) != players:
            raise PokerError(
                f"{len(self.names)} given for {players} stacks; give one name for each"
            )
        if players > MOST_PLAYERS:
            raise PokerError(f"{players:,} players are more than the limit of {MOST_PLAYERS:,}")
        if sum(stack > 0 for stack in self.stacks) < 2:
            raise PokerError("a deal needs at least two players with chips")
        if len(name := max(self.names, key=len)) > LONGEST_NAME:
            raise PokerError(f"the name {quote(name)} is over {LONGEST_NAME} characters long")

    def all_doubts(self) -> list[str]:
        counts = Counter(filter(None, self.names)).items()
        return self.doubts + [
            f"{n} players are named {quote(name)}." for name, n in counts if n > 1
        ]
