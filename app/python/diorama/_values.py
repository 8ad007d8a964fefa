"""The plain values that the other modules hand out."""

import os
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

PathLike: TypeAlias = str | os.PathLike[str]
Picture: TypeAlias = NDArray[np.uint8]
"""Rows by columns by red, green, blue and alpha."""
Point: TypeAlias = tuple[float, float, float]
Outcome: TypeAlias = Literal["won", "lost", "unfinished"]


@dataclass(frozen=True)
class Problem:
    """Something that a check found. `cell` is (column, row), (vertex,) or empty, and `line` is 0 if it has none."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    file: str
    line: int
    cell: tuple[int, ...]


@dataclass(frozen=True)
class Run:
    """How the bot fared. A tick is a sixtieth of a second, and `state` is a hash of the game's last state."""

    outcome: Outcome
    ticks: int
    state: str
    counters: dict[str, int]
    hurts: int
    deaths: int


def as_picture(pixels: tuple[int, int, bytearray]) -> Picture:
    height, width, data = pixels
    return np.frombuffer(data, np.uint8).reshape(height, width, 4)


def as_point(axes: list[float]) -> Point:
    return float(axes[0]), float(axes[1]), float(axes[2])


def as_problems(found: list[dict[str, Any]]) -> list[Problem]:
    return [Problem(one["severity"], one["code"], one["message"], one["file"], one["line"], tuple(one["cell"]))
            for one in found]
