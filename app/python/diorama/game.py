"""A game that is stepped tick by tick."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from . import _engine
from ._engine import Error
from ._values import Outcome, Picture, Point, as_picture, as_point

# In the order of the engine's Action, which replays fix.
ACTIONS = (
    "forward", "back", "left", "right", "turn_left", "turn_right", "fire", "use", "run", "map", "next_item",
    "previous_item", "item1", "item2", "item3", "item4", "item5", "item6", "secondary", "look_up", "look_down",
)
_BITS = {name: 1 << index for index, name in enumerate(ACTIONS)}
_TICKS_AT_ONCE = 20_000  # Between two such runs, Ctrl+C is heard.


class Input:
    """What a player does in a tick: the `ACTIONS` that are held, a `turn` to the right in degrees, the planet's vertex
    that is pointed at, and the answer to a rule's question, from 1."""

    def __init__(self, *actions: str, turn: float = 0, target: int = -1, answer: int = 0) -> None:
        bits = 0
        for action in actions:
            if action not in _BITS:
                raise Error(f"there is no action “{action}”; there are: {', '.join(ACTIONS)}")
            bits |= _BITS[action]
        if not (abs(turn) < 179 and 0 <= answer < 256 and -1 <= target < 2**31):
            raise Error("a turn must be under 179 degrees a tick, an answer from 0 to 255, and a target a cell")
        self._fields = (bits, round(turn * 65536 / 360), int(target), int(answer))


_IDLE = Input()


class Actor(NamedTuple):
    """Where a player or an enemy stands, and the unit vector that it faces along."""

    at: Point
    facing: Point


@dataclass
class Game:
    """One play of a level, from `Level.play`. The same inputs give the same game on every machine."""

    _level: _engine.Level
    _start: dict[str, int]

    def __post_init__(self) -> None:
        self._game = _engine.begin(self._level, self._start, 0)

    def step(self, *held: str | Input, ticks: int = 1, second: Input = _IDLE) -> None:
        """Advances with some actions held, or with one `Input`. A game that has ended stays as it is.

        `second` is the second player's input, in a tank level. That player joins by firing.
        """
        first = held[0] if len(held) == 1 and isinstance(held[0], Input) else Input(*map(str, held))
        while ticks > _TICKS_AT_ONCE and self.outcome == "unfinished":
            self._game.step(first._fields, second._fields, _TICKS_AT_ONCE)
            ticks -= _TICKS_AT_ONCE
        self._game.step(first._fields, second._fields, ticks if ticks < _TICKS_AT_ONCE else _TICKS_AT_ONCE)

    @property
    def ticks(self) -> int:
        """How many have been played. Sixty are a second."""
        return self._game.ticks()

    @property
    def outcome(self) -> Outcome:
        """How the game has ended, if it has."""
        outcome: Outcome = self._game.outcome()
        return outcome

    @property
    def state(self) -> str:
        """A hash of all the game's state."""
        return self._game.state()

    @property
    def counters(self) -> dict[str, int]:
        """The first player's counters, such as health, and the level's."""
        return self._game.counters()

    @property
    def player(self) -> Actor:
        """The first player."""
        return Actor(*map(as_point, self._game.actors()[0]))

    @property
    def enemies(self) -> list[Actor]:
        """At least those near the player."""
        return [Actor(*map(as_point, actor)) for actor in self._game.actors()[1:]]

    def picture(self, size: tuple[int, int] | None = None) -> Picture:
        """What the player sees now. `size` is the width and the height."""
        width, height = size or self._level.describe()["play_size"]
        return as_picture(self._game.picture(width, height))

    def save(self) -> str:
        """The game's state, as text for `restore`."""
        return json.dumps({"level": self._hash, "start": self._start, "ticks": self.ticks, "state": self._game.save()})

    def restore(self, saved: str) -> None:
        """Goes on from what `save` gave, with its seed and difficulty. It must be of the same level, unedited."""
        try:
            fields = json.loads(saved)
            start = {key: int(fields["start"][key]) for key in self._start}
            if fields["level"] != self._hash:
                raise Error("this game was saved in another level, or before this one was edited")
            if not isinstance(fields["state"], dict) or fields["ticks"] < 0:
                raise ValueError
            self._game = _engine.begin(self._level, {**start, "state": fields["state"]}, fields["ticks"])
            self._start = start
        except (ValueError, KeyError, TypeError, OverflowError) as fault:
            raise Error("this is not a saved game") from fault

    @cached_property
    def _hash(self) -> str:
        return self._level.hash()
