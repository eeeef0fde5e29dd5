"""How each spreadsheet program spells a call to one of our formulas in a file."""

import re
from collections.abc import Container

from pokerxl.formulas import FORMULAS
from pokerxl.hosts.libreoffice.extension import SERVICE, method_name
from pokerxl.hosts.xlsx.syntax import Token
from pokerxl.hosts.xlsx.workbook import Workbook

ADD_IN = "pokerxl.xlam"
LITE = "_xldudf_"
# Excel marks a function that it could not find when it saved.
UNBOUND = "_xludf."


def service_name(name: str) -> str:
    return f"{SERVICE}.{method_name(name)}".upper()


SPELLINGS = {
    spelling.upper(): name
    for name in FORMULAS
    for spelling in (name, LITE + name, UNBOUND + name, service_name(name))
}


def is_add_in(path: str) -> bool:
    r"""
    >>> is_add_in(r"C:\Users\Åse\XLSTART\PokerXL.xlam"), is_add_in("my-pokerxl.xlam")
    (True, False)
    """
    return re.split(r"[\\/\[]", path.rstrip("]"))[-1].lower() == ADD_IN


def add_in_links(book: Workbook) -> dict[str, int]:
    """The number of each link to our add-in, on any machine, by its name in formulas."""
    return {
        f"[{number}]": number
        for number, link in book.links.items()
        if any(map(is_add_in, link.paths))
    }


def formula_name(call: Token, links: Container[str] = ()) -> str | None:
    """The formula that a call stands for. A namesake in somebody else's add-in is not ours."""
    if call.kind != "call" or (
        call.prefix and call.owner not in links and not is_add_in(call.owner)
    ):
        return None
    return SPELLINGS.get(call.text.upper())
