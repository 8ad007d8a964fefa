"""A project: its list of levels, its settings, and what goes in and out of it."""

import os
import warnings
from pathlib import Path
from typing import Any, Literal

from . import _engine
from ._engine import Error
from ._values import PathLike, Problem, as_problems
from .level import Kind, Level


class Project:
    """The project in a folder. It is read anew at each call, and each change is written at once."""

    def __init__(self, folder: PathLike) -> None:
        self.folder = Path(folder).absolute()
        _engine.read_project(str(self.folder))

    @classmethod
    def of(cls, level: Level) -> "Project":
        """The project that a level's file lies in."""
        for folder in level.path.parents if level.path else ():
            if (folder / "game.json").is_file():
                return cls(folder)
        raise Error("the level lies in no project")

    @property
    def settings(self) -> dict[str, Any]:
        """A copy of what game.json says."""
        return _engine.read_project(str(self.folder))

    def update(self, **keys: Any) -> None:
        """Changes keys of game.json, such as `title` or `levels`. None removes one."""
        _engine.change_project(str(self.folder), keys)

    @property
    def levels(self) -> tuple[str, ...]:
        """Their paths from the project, in the order of play."""
        return tuple(self.settings["levels"])

    def open(self, path: str) -> Level:
        """Reads a level by its path from the project."""
        return Level.read(self.folder / path)

    def new_level(self, kind: Kind, name: str, /, **options: Any) -> Level:
        """Makes a level in maps/, and adds it to the game with the stock assets that it needs."""
        if Path(name).name != name:
            raise Error(f"“{name}” is a path, and not a name")
        native = _engine.create(kind, options, str(self.folder))
        path = f"maps/{name}{native.describe()['ending']}"
        level = Level(native)
        level.add_stock()
        level.save(self.folder / path)
        if path not in self.levels:
            self.update(levels=[*self.levels, path])
        return level

    def check(self) -> list[Problem]:
        """What is wrong with its files and its levels."""
        return as_problems(_engine.check_project(str(self.folder)))

    def import_file(self, file: PathLike, /, as_: str = "", name: str = "", overwrite: bool = False,
                    **options: Any) -> str:
        """Does what `diorama import` does, with its options, and returns the path from the project of what it made."""
        request = {"as": as_, "name": name, "overwrite": overwrite}
        return _reported(_engine.import_file(str(self.folder), os.path.abspath(file), request, options))

    def bake(self, recipe: str, *, overwrite: bool = False) -> list[str]:
        """Makes what a recipe of the project describes, and returns the paths of that."""
        return _engine.bake(str(self.folder), recipe, overwrite)

    def export(self, out: PathLike, target: Literal["linux", "web", "windows"] = "linux") -> Path:
        """Writes a ready game to a folder or a .zip file. Returns the program or page that starts it, or the zip."""
        return Path(_reported(_engine.export(str(self.folder), os.path.abspath(out), target)))

    def __repr__(self) -> str:
        return f"<project {self.folder}>"


def new_project(folder: PathLike, template: str = "sample") -> Project:
    """Makes a project in a new or empty folder, as `diorama new` does."""
    _engine.create_project(os.path.abspath(folder), template)
    return Project(folder)


def _reported(report: dict[str, Any]) -> str:
    for warning in report["warnings"]:
        warnings.warn(warning, stacklevel=3)
    return str(report["path"])
