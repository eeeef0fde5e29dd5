"""The process that computes for Calc. It answers each line of JSON until Calc closes the pipe.

Installed extensions start this module by name, so its name and its lines must stay as they are.
"""

import json
import sys

from pokerxl.formulas import FORMULAS
from pokerxl.formulas.declaration import Cells
from pokerxl.formulas.why import blank_zeros
from pokerxl.poker.errors import PokerError


def answer(name: str, arguments: list[Cells]) -> dict[str, object]:
    try:
        formula = FORMULAS[name]
        rows = formula.rows(blank_zeros(formula, arguments))
    except PokerError as error:
        return {"error": error.code, "reason": str(error)}
    except Exception as error:
        # A fault in one formula should not cost the other cells their worker and its caches.
        return {"error": "#VALUE!", "reason": f"a fault in pokerxl: {error!r}"}
    # Calc shows an integer in an array as blank.
    return {
        "rows": [[cell if isinstance(cell, str) else float(cell) for cell in row] for row in rows]
    }


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        print(json.dumps(answer(*json.loads(line))), file=answers, flush=True)


if __name__ == "__main__":
    main()
