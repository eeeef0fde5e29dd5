"""formualizer, which orders the cells and computes the built-in functions."""

import datetime
import math
import platform
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

from pokerxl.hosts.xlsx.addresses import Position
from pokerxl.hosts.xlsx.package import LARGEST_UNPACKED, MOST_PARTS, UnreadableError
from pokerxl.hosts.xlsx.sheets import Sheet
from pokerxl.hosts.xlsx.storing import ErrorValue, Stored
from pokerxl.poker.errors import PokerError

try:
    import formualizer
except ImportError:
    raise PokerError(
        "computing without a spreadsheet program needs the package formualizer, which is missing "
        f"from this Python ({platform.system()}, {platform.machine()}). On Windows on Arm, where "
        "it has no build, install pokerxl with the x64 edition of Python"
    ) from None

Grid = list[list[Stored]]

CIRCULAR = ErrorValue("#CIRC!")
UNSUPPORTED = ErrorValue("#N/IMPL!")
BLOCKED = ErrorValue("#SPILL!")
NOT_AVAILABLE = ErrorValue("#N/A")
ERRORS = {
    "Div": ErrorValue("#DIV/0!"),
    "Ref": ErrorValue("#REF!"),
    "Name": ErrorValue("#NAME?"),
    "Value": ErrorValue("#VALUE!"),
    "Num": ErrorValue("#NUM!"),
    "Null": ErrorValue("#NULL!"),
    "Calc": ErrorValue("#CALC!"),
    "Na": NOT_AVAILABLE,
    "Spill": BLOCKED,
    "Circ": CIRCULAR,
    "NImpl": UNSUPPORTED,
}
KINDS = {error: kind for kind, error in ERRORS.items()}


def _received(value: Any) -> Any:
    """A value from the engine as a Stored, or a Grid of them."""
    if type(value) is float:
        return value if math.isfinite(value) else ERRORS["Num"]
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, list):
        return [_received(each) for each in value]
    if isinstance(value, dict):
        return ERRORS.get(value.get("kind", ""), UNSUPPORTED)
    return float(value) if isinstance(value, int) else UNSUPPORTED


def _sent(value: Any) -> Any:
    if isinstance(value, ErrorValue):
        return {"type": "Error", "kind": KINDS.get(value, "Value")}
    return [_sent(each) for each in value] if isinstance(value, list) else value


@lru_cache(maxsize=1024)
def has_function(name: str) -> bool:
    """Found by trial: a function that the engine knows objects to its arguments instead."""
    book = formualizer.Workbook()
    book.add_sheet("Trial")
    book.set_formula("Trial", 1, 1, f"={name}()")
    try:
        return bool(_received(book.evaluate_cell("Trial", 1, 1)) != ERRORS["Name"])
    except formualizer.ExcelEvaluationError:
        return False


def can_read(formula: str) -> bool:
    try:
        formualizer.parse(f"={formula}")
    except (formualizer.ParserError, formualizer.TokenizerError):
        return False
    return True


class Engine:
    def __init__(self, workbook: bytes) -> None:
        settings = formualizer.EvaluationConfig()
        settings.enable_parallel = False
        # A loop through a branch of IF that is not taken is no circular reference.
        settings.cycle_detection = "runtime"
        config = formualizer.WorkbookConfig(eval_config=settings, enable_changelog=False)
        limits = dict.fromkeys(
            ("max_input_bytes", "max_expanded_bytes", "max_part_bytes"), 2 * LARGEST_UNPACKED
        )
        try:
            self._book = formualizer.Workbook.from_bytes(
                workbook, config=config, load_limits=limits | {"max_entries": MOST_PARTS}
            )
        except Exception as error:  # The loader raises several kinds, with no common base.
            raise UnreadableError(f"cannot be loaded: {_one_line(error)}") from None
        self._book.set_temporal_egress("serial")
        # NOW() must stand still while cells are computed more than once.
        now = datetime.datetime.now().astimezone()
        offset = now.utcoffset() or datetime.timedelta()
        self._book.set_deterministic_clock(
            now.astimezone(datetime.UTC), int(offset.total_seconds())
        )
        self._fault: BaseException | None = None

    def register(self, name: str, function: Callable[..., Stored | Grid]) -> None:
        def callback(*arguments: object) -> object:
            # The engine would turn an exception into #VALUE! and go on.
            try:
                return None if self._fault else _sent(function(*map(_received, arguments)))
            except BaseException as fault:
                self._fault = fault
                return None

        self._book.register_function(name, callback)

    def set_formula(self, sheet: Sheet, place: Position, formula: str) -> None:
        self._book.set_formula(sheet.name, *place, f"={formula}")

    def set_value(self, sheet: Sheet, place: Position, value: Stored) -> None:
        self._book.set_value(sheet.name, *place, _sent(value))

    def value(self, sheet: Sheet, place: Position) -> Stored:
        value: Stored = _received(self._book.get_value(sheet.name, *place))
        return value

    def evaluate(self) -> None:
        """Compute whatever has changed. On another thread, so that Ctrl+C reaches this one."""
        with ThreadPoolExecutor(1) as thread:
            try:
                thread.submit(self._book.evaluate_all).result()
            except KeyboardInterrupt as interrupt:
                self._fault = interrupt
                self._book.cancel()
            except formualizer.ExcelEvaluationError as error:
                raise UnreadableError(f"cannot be computed: {_one_line(error)}") from None
        if self._fault:
            raise self._fault


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())
