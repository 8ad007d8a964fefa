"""Scripts for Level › Run a script: files with a function `run(level, selection, ...)`, whose further parameters are
the script's options."""

import inspect
import runpy
import sys
import typing
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._engine import Error
from .level import Entity, Level


@dataclass(frozen=True)
class Range:
    """The limits of an option, as in `rooms: Annotated[int, Range(2, 30)] = 8`."""

    minimum: float
    maximum: float


@dataclass(frozen=True)
class Selection:
    """What is selected in the editor. `cells` has the level's shape, and is true for each selected cell."""

    cells: NDArray[np.bool_]
    entities: list[Entity]

    @classmethod
    def of(cls, level: Level, runs: list[list[int]], ids: list[str]) -> "Selection":
        """From runs of cells, each its first and their count, and the ids of entities."""
        cells = np.zeros(level.shape, np.bool_)
        for first, count in runs:
            cells.reshape(-1)[first:first + count] = True
        return cls(cells, [Entity(level, id) for id in ids])


class Script:
    """A script's file, which is run to load it."""

    def __init__(self, path: Path) -> None:
        sys.path.insert(0, str(path.absolute().parent))
        self._globals = runpy.run_path(str(path), run_name=path.stem)
        if not callable(self._globals.get("run")):
            raise Error(f"{path.name} has no function run(level, selection)")
        self._run: Callable[..., object] = self._globals["run"]
        hints = typing.get_type_hints(self._run, include_extras=True)
        parameters = list(inspect.signature(self._run).parameters.values())[2:]
        self.options = [_option(parameter, hints.get(parameter.name)) for parameter in parameters]
        self.about = " ".join((self._globals["__doc__"] or "").split())

    def run(self, level: Level, selection: Selection, values: dict[str, Any]) -> None:
        """Checks the options' values, which may be given as text, and runs it."""
        known = {option["key"]: option for option in self.options}
        for key in values.keys() - known.keys():
            raise Error(f"there is no option “{key}”; there are: {', '.join(known)}")
        self._run(level, selection, **{key: _checked(known[key], value) for key, value in values.items()})


_TYPES: dict[str, type] = {"bool": bool, "int": int, "float": float, "str": str}


def _option(parameter: inspect.Parameter, hint: Any) -> dict[str, Any]:
    is_large = isinstance(parameter.default, (int, float)) and abs(parameter.default) > 1_000_000
    limits = Range(1 - 2**31, 2**31 - 1) if is_large else Range(-1_000_000, 1_000_000)
    if typing.get_origin(hint) is Annotated:
        hint, *notes = typing.get_args(hint)
        limits = next((note for note in notes if isinstance(note, Range)), limits)
    choices = list(typing.get_args(hint)) if typing.get_origin(hint) is Literal else []
    kind = hint if hint in _TYPES.values() else type(parameter.default)
    if type(parameter.default) not in _TYPES.values() or not all(isinstance(choice, str) for choice in choices):
        raise Error(f"the option “{parameter.name}” needs a default that is a number, a text, True or False, "
                    "and any choices must be texts")
    return {"key": parameter.name, "type": kind.__name__, "default": parameter.default, "choices": choices,
            "minimum": limits.minimum, "maximum": limits.maximum}


def _checked(option: dict[str, Any], value: Any) -> Any:
    kind = _TYPES[option["type"]]
    try:
        typed = {"true": True, "false": False}[str(value).lower()] if kind is bool else kind(value)
        if kind in (int, float) and not option["minimum"] <= typed <= option["maximum"]:
            raise ValueError
        if option["choices"] and typed not in option["choices"]:
            raise ValueError
    except (KeyError, ValueError):
        raise Error(f"the option “{option['key']}” cannot be {value!r}") from None
    return typed
