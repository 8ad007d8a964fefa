"""Diorama's engine, with no display: projects, levels, checks, pictures and games. docs/python.md is its manual."""

from pathlib import Path

from . import _engine
from ._engine import Error
from ._values import Picture, PathLike, Problem, Run
from .game import Actor, Game, Input
from .level import Entity, Level, new_level
from .makers import colormap, make_model, make_sound, make_sprite, make_texture, palette
from .project import Project, new_project
from .scripting import Range, Selection

__all__ = [
    "Actor", "Entity", "Error", "Game", "Input", "Level", "Picture", "Problem", "Project", "Range", "Run", "Selection",
    "colormap", "make_model", "make_sound", "make_sprite", "make_texture", "new_level", "new_project", "open",
    "palette",
]
__version__ = _engine.version


def open(path: PathLike) -> Level:
    """Reads a level of any kind, with the assets of the project that it lies in."""
    return Level.read(path)


def _find_resources() -> Path:
    # They lie in the package in a wheel, and further up in a build or an installation.
    for folder in Path(__file__).absolute().parents:
        if (folder / "share/diorama/stock").is_dir():
            return folder / "share/diorama"
    raise ImportError("Diorama's share/diorama is neither in this package nor above it")


_engine.start(str(_find_resources()))
