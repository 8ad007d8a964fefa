"""Levels of all three kinds."""

import os
from collections.abc import Iterator, MutableMapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._engine import Error
from ._values import PathLike, Picture, Point, Problem, Run, as_picture, as_point, as_problems
from .game import Game

Kind: TypeAlias = Literal["grid", "planet", "tank"]
Place: TypeAlias = Sequence[float] | int
"""(x, z), (x, y, z), or the number of a cell, such as a planet's vertex. On a grid map, x is the column."""


class Entity:
    """One of a level's entities. `entity["colour"]` reads and sets a property, and setting None removes one."""

    def __init__(self, level: "Level", id: str) -> None:
        self._level = level
        self.id = id

    @property
    def type(self) -> str:
        """Such as "key", or in a tank level "StaticObject"."""
        return self._level._native.entity(self.id)[0]

    @property
    def at(self) -> Point:
        """Its place as (x, y, z), with y up. It can be set to any `Place`."""
        return as_point(self._level._native.entity(self.id)[1])

    @at.setter
    def at(self, place: Place) -> None:
        self._level._native.put(self.id, "", self._level._point(place, self.at[1]), {})

    @property
    def properties(self) -> dict[str, Any]:
        """A copy of all its properties, with the defaults of those that are not set."""
        _, _, own, defaults = self._level._native.entity(self.id)
        return defaults | own

    def __getitem__(self, key: str) -> Any:
        return self.properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._level._native.put(self.id, "", None, {key: value})

    def remove(self) -> None:
        """Takes it out of its level."""
        self._level._native.erase(self.id)

    def tolist(self) -> str:
        """How a level holds it as a value: so an entity can stand in a list of links, such as `targets`."""
        return self.id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entity) and other._level is self._level and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.type} at {self.at}>"


class Settings(MutableMapping[str, Any]):
    """A level's settings, or a tank level's tags, with their defaults. Deleting one brings its default back.

    A list or a dict is a copy, so set it whole: `settings["Blocks"] |= {"wood": 200}`.
    """

    def __init__(self, native: _engine.Level) -> None:
        self._native = native

    def __getitem__(self, key: str) -> Any:
        return self._native.settings()[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._native.set(key, value)

    def __delitem__(self, key: str) -> None:
        self._native.set(key, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.settings())

    def __len__(self) -> int:
        return len(self._native.settings())

    def clear(self) -> None:
        """Brings every default back."""
        for key in self:
            del self[key]

    def __repr__(self) -> str:
        return repr(self._native.settings())


class Level:
    """A grid map, a planet or a tank level, from `diorama.open` or `new_level`. A change that fails changes nothing."""

    def __init__(self, native: _engine.Level, path: Path | None = None, seen: int | None = None) -> None:
        self._native = native
        self._seen = seen
        self.path = path
        """Its file, if it has one."""

    @classmethod
    def read(cls, path: PathLike, assets: PathLike | None = None) -> "Level":
        """Reads a level. `assets` is a project to draw on, in place of the one that the level lies in."""
        file = Path(path).absolute()
        native, seen = _engine.load(str(file), os.path.abspath(assets or file))
        return cls(native, file, seen)

    @property
    def kind(self) -> Kind:
        """Which kind of world it is."""
        kind: Kind = self._native.describe()["kind"]
        return kind

    @property
    def shape(self) -> tuple[int, ...]:
        """That of a layer: (rows, columns), or on a planet (vertices,)."""
        return tuple(self._native.describe()["shape"])

    @property
    def layers(self) -> list[str]:
        """The names of its layers. A tank level has none."""
        return list(self._native.describe()["layers"])

    def layer(self, name: str) -> NDArray[np.int16]:
        """A copy of a layer, for `set_layer` to put back. `value` gives the numbers of textures, choices and flags."""
        return np.frombuffer(self._native.layer(name), np.int16).reshape(self.shape)

    def set_layer(self, name: str, cells: ArrayLike) -> None:
        """Replaces a layer by an array of whole numbers of its `shape`, or fills it with one number."""
        array = np.asarray(cells)
        if array.dtype.kind not in "biu" or array.shape not in (self.shape, ()):
            raise Error(f"a layer takes whole numbers of the shape {self.shape}, not {array.dtype} of {array.shape}")
        if not np.can_cast(array.dtype, np.int16) and (array.min() < -2**15 or array.max() >= 2**15):
            raise Error(f"the numbers are out of range for the layer “{name}”")
        whole = np.require(np.broadcast_to(array, self.shape), np.int16, ["C", "A"])
        self._native.set_layer(name, whole.reshape(-1))

    def value(self, layer: str, name: str) -> int:
        """The number that stands in a layer for a texture's path, a choice such as "forest", or a flag's bit."""
        return self._native.value(layer, name)

    def textures(self, layer: str) -> list[str]:
        """The path of the texture that each number of a layer stands for. 0 is none, and so the first is empty."""
        return ["", *self._native.textures(layer)]

    def positions(self) -> NDArray[np.float32]:
        """The middle of each cell as (x, y, z), after the layers' shape. A planet's lie on the unit sphere."""
        return np.frombuffer(self._geometry()[0], np.float32).reshape(*self.shape, 3)

    def neighbours(self) -> NDArray[np.int32]:
        """Six numbers of cells for each cell, in order around it. Where it has fewer neighbours, the rest are -1."""
        return np.frombuffer(self._geometry()[1], np.int32).reshape(*self.shape, 6)

    @property
    def entity_types(self) -> list[str]:
        """What `add` takes: the types that are built in, the project's and the stock library's."""
        return list(self._native.describe()["types"])

    @property
    def entities(self) -> list[Entity]:
        """All that it has now."""
        return [Entity(self, id) for id in self._native.ids()]

    def add(self, type: str, /, at: Place, **properties: Any) -> Entity:
        """Places an entity. If a level has only one of its type, as of "player_start", it replaces that one."""
        return Entity(self, self._native.put("", type, self._point(at), properties))

    @property
    def settings(self) -> Settings:
        """Its settings, which can be changed in place."""
        return Settings(self._native)

    @property
    def rules(self) -> tuple[str, ...]:
        """The level's own rules, which can be set. An entity's are its property "rules"."""
        return tuple(self.settings["rules"] or ())

    @rules.setter
    def rules(self, rules: Sequence[str]) -> None:
        self.settings["rules"] = [rules] if isinstance(rules, str) else rules

    def command(self, name: str, /, **options: Any) -> None:
        """Runs a command of the editor's Level menu on the whole level, as in `command("resize", right=8)`."""
        self._native.run(name, options)

    def add_stock(self) -> list[str]:
        """Copies the stock assets that the level needs into its project, and returns their paths."""
        return self._native.add_stock()

    def check(self) -> list[Problem]:
        """What is wrong with it, errors first."""
        return as_problems(self._native.check())

    def autoplay(self, *, seed: int = 1, difficulty: int = 0, players: int = 1) -> Run:
        """Lets the bot play it. Difficulties count from 1, and 0 is the game's usual one."""
        return Run(**self._native.autoplay(_start(seed, difficulty), players))

    def play(self, *, seed: int = 1, difficulty: int = 0) -> Game:
        """Begins a game of the level as it is now."""
        return Game(self._native.copy(), _start(seed, difficulty))

    def render(self, view: Literal["play", "top"] = "play", size: tuple[int, int] | None = None) -> Picture:
        """What the player sees at the start, or an overview. `size` is the width and the height."""
        if view not in ("play", "top"):
            raise Error(f"the view must be “play” or “top”, not “{view}”")
        return self.play().picture(size) if view == "play" else as_picture(self._native.overview(*size or (1024, 1024)))

    def copy(self) -> "Level":
        """Another level like it, with no file. This is cheap."""
        return Level(self._native.copy())

    def to_bytes(self) -> bytes:
        """What `save` would write."""
        return self._native.file()

    def save(self, path: PathLike | None = None, *, overwrite: bool = False) -> None:
        """Writes it to its file, or to another that is its file from then on.

        It takes `overwrite` to replace another level, or this one if that has changed on disk meanwhile. What is
        replaced stays among the earlier versions.
        """
        file = self.path if path is None else Path(path).absolute()
        if file is None:
            raise Error("the level has no file yet; give save() a path")
        self._seen = self._native.save(str(file), self._seen if file == self.path else None, overwrite)
        self.path = file

    def _geometry(self) -> tuple[bytearray, bytearray]:
        if not self.layers:
            raise Error("this kind of level has no cells")
        return self._native.geometry()

    def _point(self, place: Place, height: float = 0) -> list[float]:
        if isinstance(place, (int, np.integer)):
            return self._native.centre(int(place))
        axes = [float(axis) for axis in place]
        if len(axes) not in (2, 3):
            raise Error(f"a place is two or three numbers, not {len(axes)}")
        return axes if len(axes) == 3 else [axes[0], height, axes[1]]

    def __repr__(self) -> str:
        return f"<{self.kind} level {self.path or 'with no file'}>"


def new_level(kind: Kind, /, **options: Any) -> Level:
    """A level as File › New level makes it, on the stock assets. `Project.new_level` makes one in a project."""
    return Level(_engine.create(kind, options, ""))


def _start(seed: int, difficulty: int) -> dict[str, int]:
    if not (0 <= seed < 2**31 and 0 <= difficulty <= 4):
        raise Error("a seed is from 0 to 2³¹ − 1, and a difficulty from 0 to 4")
    return {"seed": seed, "difficulty": difficulty}
