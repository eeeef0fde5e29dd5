"""Runs inside Pyodide: finds the plugin by its entry point, and calls its functions.

Lite's own decorators need a licence key outside Lite, so these stand in and record their options.
"""

import inspect
import json
import sys
import types
import typing
import warnings
from importlib.metadata import entry_points


def func(**_):
    def register(function):
        function.registered = True
        return function

    return register


def arg(name, **options):
    def record(function):
        vars(function).setdefault("options", {})[name] = options
        return function

    return record


def as_cells(argument):
    if argument is None:
        return None
    items = argument if isinstance(argument, list) else [argument]
    return [row if isinstance(row, list) else [row] for row in items]


def outcome(function, arguments):
    omitted = [None] * (len(function.options) - len(arguments))
    try:
        return {"rows": function(*map(as_cells, arguments), *omitted)}
    except Exception as error:
        return {"raised": type(error).__name__, "message": str(error)}


def run(calls):
    warnings.simplefilter("error", RuntimeWarning)
    sys.modules["xlwings"] = types.SimpleNamespace(func=func, arg=arg)
    (entry_point,) = entry_points(group="xlwings_lite")
    members = inspect.getmembers(entry_point.load())
    functions = {name: each for name, each in members if hasattr(each, "registered")}
    described = {
        name: {
            "name": f"{each.__module__}.{each.__name__}",
            "help": each.__doc__,
            "hints": list(typing.get_type_hints(each)),
            "signature": str(inspect.signature(each)),
            "options": each.options,
        }
        for name, each in functions.items()
    }
    outcomes = {
        key: outcome(functions.get(name), arguments)
        for key, (name, arguments) in json.loads(calls).items()
        if name in functions
    }
    return json.dumps({"largest": sys.maxsize, "functions": described, "outcomes": outcomes})
