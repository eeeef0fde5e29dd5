"""The one exception that bad input raises."""

LONGEST_QUOTE = 60


class PokerError(ValueError):
    """Bad input. The message names the argument and quotes the offending text.

    `code` is the error value that a cell shows for it.
    """

    def __init__(self, message: str, code: str = "#VALUE!") -> None:
        super().__init__(message)
        self.code = code


def quote(value: object) -> str:
    """Put a user's text in quotes for a message, on one line and cut to a readable length."""
    text = " ".join(f"{value:.15g}".split() if isinstance(value, float) else str(value).split())
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}…"'


class naming:
    """A context that starts the message of any PokerError with the argument's name."""

    def __init__(self, argument: str) -> None:
        self._argument = argument

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, PokerError):
            raise PokerError(f"{self._argument}: {error}", error.code) from None
