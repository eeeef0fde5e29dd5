"""A cell's formula, rewritten into one that the engine computes as a spreadsheet would."""

import difflib
import re
from collections.abc import Sequence
from typing import NamedTuple

from openpyxl.utils.escape import unescape

from pokerxl.formulas import FORMULAS
from pokerxl.formulas.cells import LONGEST_SHAPE
from pokerxl.hosts.headless.calls import Argument, PokerCall
from pokerxl.hosts.headless.engine import can_read, has_function
from pokerxl.hosts.headless.layout import Layout
from pokerxl.hosts.xlsx.addresses import LAST_COLUMN, Area, sheet_prefix
from pokerxl.hosts.xlsx.sheets import FormulaCell, Kind, Sheet
from pokerxl.hosts.xlsx.spellings import add_in_links, formula_name
from pokerxl.hosts.xlsx.syntax import Call, Node, Token, copied, parse
from pokerxl.hosts.xlsx.workbook import Workbook

CALL = "POKERXL_CALL"
DEEPEST_NAME = 20
MOST_NAMES_IN_A_FORMULA = 2_000

NEWER_FUNCTION = re.compile(r"^(_XLFN\.|_XLWS\.)+")
# Outside an array formula, a range given to one of these stands for its cell in this row or column.
ONE_VALUE_FUNCTIONS = re.compile(
    "|ABS|CEILING|CONCATENATE|EXACT|EXP|FLOOR|IF|IFERROR|IFNA|INT|IS(BLANK|ERROR|NA|NUMBER|TEXT)"
    "|LEFT|LEN|LN|LOG|LOWER|MID|MOD|MROUND|NOT|POWER|RIGHT|ROUND(DOWN|UP)?|SIGN|SQRT|SUBSTITUTE"
    "|TEXT|TRIM|TRUNC|UPPER|VALUE"
)
ACROSS_SHEETS = {"AVERAGE", "COUNT", "COUNTA", "MAX", "MEDIAN", "MIN", "PRODUCT", "SUM"}
# These would describe the rewritten workbook, or need a running program.
NOT_COMPUTED = {"CELL", "FORMULATEXT", "INFO"}
MEASURES = {"ROWS": "height", "COLUMNS": "width"}


class CannotComputeError(Exception):
    """The message says why, and reads on from "not computed:"."""


class Translated(NamedTuple):
    text: str
    is_poker: bool
    follows_layout: bool
    """Whether it must be translated again when a spill changes in size."""


class Translator:
    def __init__(self, book: Workbook, layout: Layout) -> None:
        self.book, self.layout = book, layout
        self.links = add_in_links(book)
        self.calls: list[PokerCall] = []
        """What the first argument of CALL counts."""

    def translate(self, cell: FormulaCell) -> Translated:
        if cell.kind is Kind.DATA_TABLE:
            raise CannotComputeError("it is a what-if data table")
        translation = _Translation(self, cell)
        try:
            nodes = translation.without_names(parse(unescape(cell.text)), ())
        except ValueError as error:
            raise CannotComputeError(str(error)) from None
        first_call = len(self.calls)
        text = translation.written(nodes, one_value=cell.kind is Kind.PLAIN)
        if not can_read(f"({text})"):
            raise CannotComputeError("its formula cannot be read")
        return Translated(text, len(self.calls) > first_call, translation.follows_layout)


def _function(call: Call) -> str:
    return NEWER_FUNCTION.sub("", call.function.text.upper())


def _call(name: str, *arguments: list[Node]) -> Call:
    return Call(Token("call", "", name), list(arguments))


def _lone(nodes: Sequence[Node], kind: str) -> Token | None:
    """The token of this kind, if that is all there is."""
    first = nodes[0] if len(nodes) == 1 else None
    return first if isinstance(first, Token) and first.kind == kind else None


class _Translation:
    def __init__(self, translator: Translator, cell: FormulaCell) -> None:
        self.translator, self.book, self.cell = translator, translator.book, cell
        self.follows_layout = False
        self.names_used = 0
        self.variables: set[str] = set()

    def without_names(self, nodes: Sequence[Node], within: tuple[str, ...]) -> list[Node]:
        """The engine drops a name that holds OFFSET, a poker call or a LAMBDA: spell each out."""
        return [self._without_name(node, within) for node in nodes]

    def _without_name(self, node: Node, within: tuple[str, ...]) -> Node:
        if isinstance(node, Token):
            definition = self._definition(node, within) if node.kind == "name" else None
            if definition is None:
                return node
            return definition[0] if len(definition) == 1 else _call("", definition)
        function = _function(node)
        if function in ("LET", "LAMBDA"):
            declared = node.arguments[: -1 : 2 if function == "LET" else 1]
            self.variables |= {each.text.lower() for at in declared if (each := _lone(at, "name"))}
        arguments = [self.without_names(each, within) for each in node.arguments]
        if function == "ANCHORARRAY" and (anchor := _lone(arguments[0], "reference")):
            return anchor._replace(text=f"{anchor.text}#")
        if not function and len(arguments) == len(arguments[0]) == 1:
            return arguments[0][0]
        definition = self._definition(node.function, within) if function else None
        if definition and isinstance(named := definition[0], Call) and _function(named) == "LAMBDA":
            variable = f"named_lambda_{self.names_used}"
            self.variables.add(variable)
            name: list[Node] = [Token("name", "", variable)]
            return _call("LET", name, definition, [_call(variable, *arguments)])
        return Call(node.function, arguments)

    def _definition(self, token: Token, within: tuple[str, ...]) -> list[Node] | None:
        name = token.text.lower()
        sheet = "" if token.owner == "[0]" else (token.owner or self.cell.sheet.name).lower()
        if name in self.variables or (sheet and sheet not in self.book.sheets):
            return None
        text = self.book.names.get((sheet, name), self.book.names.get(("", name)))
        if text is None:
            return None
        if token.kind == "call" and "LAMBDA(" not in text.upper():
            return None
        self.names_used += 1
        if name in within:
            raise CannotComputeError(f"the name {token.text} refers to itself")
        if len(within) >= DEEPEST_NAME or self.names_used > MOST_NAMES_IN_A_FORMULA:
            raise CannotComputeError("its names are nested too deep")
        # A name's relative references are stored as seen from A1.
        row, column = self.cell.position
        return self.without_names(parse(copied(text, row - 1, column - 1)), (*within, name))

    def written(self, nodes: Sequence[Node], *, one_value: bool = False) -> str:
        joins_ranges = any(isinstance(node, Token) and node.text == ":" for node in nodes)
        one_value = one_value and not joins_ranges
        return "".join(
            self._token(node, one_value) if isinstance(node, Token) else self._call(node, one_value)
            for node in nodes
        )

    def _token(self, token: Token, one_value: bool) -> str:
        if token.kind == "error":
            return token.text.upper()
        if token.prefix and token.owner != "[0]" and ("[" in token.owner or not token.owner):
            raise CannotComputeError("it reads another file")
        if ":" in token.owner:
            raise CannotComputeError("it reads across several sheets")
        found = self._area(token) if token.kind == "reference" else None
        if found is None:
            return str(token)
        text = str(found[1]) if token.text.endswith("#") else token.text
        return ("@" if one_value and found[1].size > 1 and "#" not in token.text else "") + (
            token.prefix + text
        )

    def _area(self, reference: Token | None) -> tuple[Sheet, Area] | None:
        sheet = reference and self.book.sheets.get(
            (reference.owner or self.cell.sheet.name).lower()
        )
        if reference is None or sheet is None:
            return None
        area = Area.parse(reference.text.removesuffix("#"))
        if reference.text.endswith("#") and (anchor := sheet.formulas.get(area[:2])):
            self.follows_layout = True
            area = self.translator.layout.areas[anchor]
        return sheet, area

    def _call(self, call: Call, one_value: bool) -> str:
        if name := formula_name(call.function, self.translator.links):
            return self._poker_call(name, call.arguments)
        function, arguments = _function(call), call.arguments
        if function == "SINGLE":
            return f"@({self.written(arguments[0])})"
        self._check(call)
        first = self._area(_lone(arguments[0], "reference"))
        if first and function in MEASURES:
            # ROWS(A$1:A5) in A5 counts rows, but the engine sees a circular reference.
            return str(getattr(first[1], MEASURES[function]))
        if function in ACROSS_SHEETS:
            arguments = [each for argument in arguments for each in self._each_sheet(argument)]
        one_value = one_value and bool(ONE_VALUE_FUNCTIONS.fullmatch(function))
        written = ",".join(self.written(each, one_value=one_value) for each in arguments)
        return f"{call.function.text}({written})"

    def _check(self, call: Call) -> None:
        function = _function(call)
        if not function:
            if len(call.arguments) > 1:
                raise CannotComputeError("it joins several ranges into one")
        elif call.function.prefix:
            raise CannotComputeError(f"{call.function.text} comes from another file")
        elif function in NOT_COMPUTED:
            raise CannotComputeError(f"{function} needs a spreadsheet program")
        elif function.lower() not in self.variables and not has_function(function):
            near = difflib.get_close_matches(function, FORMULAS, 1, 0.75)
            hint = f"; did you mean {near[0]}?" if near else ""
            raise CannotComputeError(f"the function {function} is unknown{hint}")

    def _each_sheet(self, argument: list[Node]) -> list[list[Node]]:
        """First:Last!A1 as one argument for each sheet."""
        reference, tabs = _lone(argument, "reference"), list(self.book.sheets)
        ends = reference.owner.lower().split(":") if reference else []
        if reference is None or len(ends) != 2 or not set(ends) <= set(tabs):
            return [argument]
        first, last = sorted(map(tabs.index, ends))
        prefixes = (sheet_prefix(self.book.sheets[tab].name) for tab in tabs[first : last + 1])
        return [[reference._replace(prefix=prefix)] for prefix in prefixes]

    def _poker_call(self, name: str, given: list[list[Node]]) -> str:
        pairs = [self._argument(nodes) for nodes in given] if given != [[]] else []
        calls = self.translator.calls
        calls.append(PokerCall(self.cell, FORMULAS[name], [argument for _, argument in pairs]))
        return f"{CALL}({','.join([str(len(calls) - 1), *(text for text, _ in pairs)])})"

    def _argument(self, nodes: list[Node]) -> tuple[str, Argument]:
        if not nodes:
            return "0", Argument(omitted=True)
        reference = _lone(nodes, "reference")
        source = self._area(reference)
        if source is None or reference is None or reference.text.endswith("#"):
            return self.written(nodes), Argument(source=source)
        sheet, area = source
        if area.height <= LONGEST_SHAPE and area.width < LAST_COLUMN:
            return str(reference), Argument(source=source)
        # The engine would hand over a million blank rows.
        self.follows_layout = True
        area = self.translator.layout.filled_part(sheet, area)
        return f"{reference.prefix}{area}", Argument(source=(sheet, area), is_whole_column=True)
