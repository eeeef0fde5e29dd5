"""Sheets that call the poker formulas. Bad input gives its reason in the banner, and no errors."""

from collections.abc import Iterable

from pokerxl.books.kit.page import Page
from pokerxl.books.kit.wording import BAD, first_of, signed

# Excel's add-in enters formulas again, which it cannot do on a protected sheet; so none here is.


def call(name: str, *arguments: str) -> str:
    return f"{name}({','.join(arguments)})"


def why(name: str, *arguments: str) -> str:
    return call("POKER_WHY", f'"{name}"', *arguments)


def refusal(name: str, *arguments: str) -> tuple[str, str]:
    """The condition that a formula refuses its arguments, and its reason."""
    reason = why(name, *arguments)
    return f'{reason}<>"OK"', reason


def blank(cell: str) -> str:
    return f'TRIM({cell})=""'


def status(page: Page, cells: str, problems: Iterable[tuple[str, str]], otherwise: str) -> None:
    """The banner: the first problem that holds, or else the message for a sound sheet."""
    missing = page.phrase("This sheet needs the pokerxl add-in. Run: pokerxl install")
    # POKER_WHY gives text whatever it is asked, so it fails only where it is not installed.
    cases = [(f"ISERROR({why('POT_ODDS', '1', '1')})", missing), *problems]
    messages = first_of([(condition, signed(BAD, text)) for condition, text in cases], otherwise)
    broken = signed(BAD, page.phrase("An input cell holds an error."))
    page.banner(cells, f"=IFERROR({messages},{broken})", height=32)


def unless_refused(banner: str, formula: str) -> str:
    return f'=IF(LEFT({banner},1)="{BAD}","",{formula})'
