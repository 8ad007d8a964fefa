"""Lays out a grid map from rectangles. Heights are in eighths of a wall."""

from dataclasses import dataclass, replace
from typing import Any

import diorama
import numpy as np
from files import CASTLE, level_path, music_path, sound_path, sprite_path, texture_path, write, write_bytes

Area = tuple[int, int, int, int]
Spot = tuple[float, float]
EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
SIDES = {EAST: "east", SOUTH: "south", WEST: "west", NORTH: "north"}
STEPS = {EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0), NORTH: (0, -1)}
PALE_ORANGE, PALE_GREEN, PALE_BLUE, PALE_VIOLET = 10, 12, 14, 15
SECRET, HURTS, PUSH_WALL, BLOCKS, BLOCKS_ENEMIES, BARS, GLASS, WATER = 1, 2, 16, 32, 64, 128, 256, 512
HARD, EASY = "3", "1"


@dataclass(frozen=True)
class Style:
    wall: str
    floor: str
    ceiling: str = ""
    height: int = 12
    light: int = 12
    tint: int = PALE_BLUE

    def but(self, **changes: Any) -> "Style":
        return replace(self, **changes)


MOONLIT = Style("stone", "cobbles", light=22, tint=PALE_BLUE)
HALL = Style("stone", "flagstones", "rafters", light=16)


def cells(area: Area, margin: int = 0) -> tuple[slice, slice]:
    x, y, width, height = area
    return slice(max(0, y - margin), y + height + margin), slice(max(0, x - margin), x + width + margin)


class Plan:
    """It starts solid. Whole numbers of a `Spot` mean the middle of a cell."""

    def __init__(self, name: str, title: str, size: tuple[int, int], wall: str, top: int, music: str,
                 **settings: Any) -> None:
        self.path = level_path(name)
        settings = {"title": title, "music": music_path(music), "sky": texture_path("sky/moon"), "sky_repeats": 1,
                    "soft_light": True, "roof": 2, **settings}
        write(self.path, {"kind": "grid", "width": size[0], "height": size[1], "settings": settings, "layers": {},
                          "entities": []})
        self.level = diorama.open(CASTLE / self.path)
        self.layers = {layer: self.level.layer(layer).copy() for layer in self.level.layers}
        self.block((0, 0, *size), wall, top)

    def paint(self, area: Area, **values: int | str) -> None:
        for layer, value in values.items():
            number = (self.level.value(layer, texture_path(value)) if value else 0) if isinstance(value, str) else value
            self.layers[layer][cells(area)] = number

    def block(self, area: Area, wall: str, top: int) -> None:
        self.paint(area, walls=wall, ceiling="", ceiling_height=top, **{f"face_{side}": "" for side in SIDES.values()})

    def battlements(self, area: Area, wall: str, top: int, merlon: int = 4) -> None:
        self.block(area, wall, top)
        rows, columns = np.indices(self.level.shape)
        self.layers["ceiling_height"][cells(area)] += ((rows + columns) % 2 == 0)[cells(area)] * merlon

    def room(self, area: Area, style: Style, at: int = 0, flags: int = 0) -> None:
        """With a ceiling, it gives the walls round it its texture too."""
        if style.ceiling:
            around = self.layers["walls"][cells(area, 1)]
            around[around > 0] = self.level.value("walls", texture_path(style.wall))
        self.paint(area, walls="", floor=style.floor, ceiling=style.ceiling, floor_height=at,
                   ceiling_height=at + style.height,
                   light=style.light, tint=style.tint, flags=flags,
                   **{f"face_{side}": style.wall for side in SIDES.values()})

    def dais(self, area: Area, at: int, floor: str, flags: int = 0) -> None:
        """Changes a floor, and leaves its ceiling."""
        self.paint(area, floor_height=at, floor=floor, flags=flags)

    def stairs(self, area: Area, style: Style, toward: int, first: int, step: int) -> None:
        x, y, width, height = area
        rows = [(x + n, y, 1, height) for n in range(width)] if toward in (EAST, WEST) else [(x, y + n, width, 1)
                                                                                             for n in range(height)]
        for number, row in enumerate(rows if toward in (EAST, SOUTH) else reversed(rows)):
            self.room(row, style, first + number * step)

    def doorway(self, x: int, y: int, style: Style, at: int = 0, kind: str = "door", height: int = 9,
                **keys: Any) -> None:
        self.paint((x, y, 1, 1), walls="", floor=style.floor, ceiling="vault", floor_height=at,
                   ceiling_height=at + height,
                   light=style.light, tint=style.tint, **{f"face_{side}": style.wall for side in SIDES.values()})
        self.put(kind, (x, y), **keys)

    def window(self, area: Area, pane: str, style: Style, sill: int, height: int = 8) -> None:
        self.room(area, style.but(ceiling="vault", height=height), sill, GLASS if "glass" in pane else BARS)
        self.paint(area, walls=pane)

    def secret(self, x: int, y: int, toward: int, style: Style, at: int, *loot: str) -> None:
        """A cracked wall that slides two cells into a closet of 3 by 3 behind it."""
        right, down = STEPS[toward]
        middle = (x + 2 * right, y + 2 * down)
        self.room((middle[0] - 1, middle[1] - 1, 3, 3), style.but(height=8), at, SECRET)
        self.room((x, y, 1, 1), style.but(height=8), at, PUSH_WALL)
        self.paint((x, y, 1, 1), walls="cracked", **{f"face_{side}": "" for side in SIDES.values()})
        for kind, (along, across) in zip(loot, ((0, 1), (0, -1), (1, 1), (1, -1))):
            self.put(kind, (middle[0] + along * right + across * down, middle[1] + along * down + across * right))
        self.put("candles", (middle[0] + right, middle[1] + down))

    def put(self, kind: str, *spots: Spot, **keys: Any) -> None:
        for spot in spots:
            self.level.add(kind, at=[axis + 0.5 if isinstance(axis, int) else axis for axis in spot], **keys)

    def hang(self, picture: str, side: int, lift: int, *spots: Spot) -> None:
        self.put("decal", *spots, sprite=sprite_path(picture), side=SIDES[side], lift=lift)

    def glow(self, tint: str, brightness: int, reach: int, *spots: Spot) -> None:
        self.put("lamp", *spots, tint=tint, brightness=brightness, reach=reach)

    def ambience(self, sound: str, reach: int, *spots: Spot) -> None:
        self.put("sound", *spots, sound=sound_path(sound), reach=reach)

    def lever(self, spot: Spot, side: int, *rules: str, **keys: Any) -> None:
        self.put("switch", spot, side=SIDES[side], rules=rules, **keys)

    def over(self, kind: str, area: Area, **keys: Any) -> None:
        """Places a trigger or a lift."""
        x, y, width, height = area
        self.put(kind, (x + (width - 1) // 2, y + (height - 1) // 2), width=width, height=height, **keys)

    def lift(self, area: Area, travel: int, **keys: Any) -> None:
        self.paint(area, floor="lift", **{f"face_{side}": "planks" for side in SIDES.values()})
        self.over("lift", area, floor_travel=travel, sound=sound_path("chain"), **keys)

    def save(self, *rules: str) -> None:
        for layer, values in self.layers.items():
            self.level.set_layer(layer, values)
        self.level.rules = rules
        write_bytes(self.path, self.level.to_bytes())


def timer(name: str, seconds: int, hint: str) -> list[str]:
    """A lever's rules, which hold something open while a clock ticks. Pulling again gives the whole time again."""
    return [f'when used: open {name}; say "{hint}"; add {name}_pulls 1; wait {seconds}; add {name}_pulls -1',
            f"when {name}_pulls == 0: close {name}",
            f'when every 0.5 if {name}_pulls > 0: sound "{sound_path("tick")}"']
