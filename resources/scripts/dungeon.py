"""Replaces a grid map by a dungeon of rooms, in which every key lies before its door. If cells are selected, it fills
the rectangle around them and leaves the rest alone."""

import random
from dataclasses import dataclass, field
from typing import Annotated, Literal

import numpy as np

import diorama
from diorama import Range

COLOURS = ["red", "green", "blue"]
SMALLEST_ROOM = 3
# Walls, floors and ceilings, for each part that a locked door leads to in turn.
THEMES = {
    "temple": [("sandstone", "floor_sand", "ceiling_beams"), ("sandstone_glyphs", "floor_tiles", "ceiling_stone"),
               ("brick_dark", "floor_tiles", "ceiling_stone"), ("sandstone_frieze", "floor_mosaic", "ceiling_stone")],
    "machine": [("metal_panel", "floor_metal", "ceiling_metal"), ("metal_pipes", "floor_grate", "ceiling_metal"),
                ("metal_vent", "floor_metal", "ceiling_metal"), ("screens", "floor_grate", "ceiling_light")],
}

Cell = tuple[int, int]


@dataclass(eq=False)
class Room:
    """Its open cells: the right and the bottom are just past them."""

    left: int
    top: int
    right: int
    bottom: int
    parent: "Room | None" = None
    door: Cell = (0, 0)
    lock: str = "none"
    free: list[Cell] = field(default_factory=list)

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    def way_here(self) -> list["Room"]:
        return [*self.parent.way_here(), self] if self.parent else [self]

    def locks(self) -> int:
        return sum(room.lock != "none" for room in self.way_here())

    def halves(self, chance: random.Random) -> list["Room"]:
        wide = self.right - self.left >= self.bottom - self.top
        low, high = (self.left, self.right) if wide else (self.top, self.bottom)
        margin = max(SMALLEST_ROOM, (high - low) // 3)
        if high - low <= 2 * margin:
            return []
        wall = chance.randint(low + margin, high - margin - 1)
        if wide:
            return [Room(low, self.top, wall, self.bottom), Room(wall + 1, self.top, high, self.bottom)]
        return [Room(self.left, low, self.right, wall), Room(self.left, wall + 1, self.right, high)]

    def doorways(self, other: "Room") -> list[Cell]:
        columns = range(max(self.left, other.left), min(self.right, other.right))
        rows = range(max(self.top, other.top), min(self.bottom, other.bottom))
        if self.right + 1 == other.left or other.right + 1 == self.left:
            return [(min(self.right, other.right), row) for row in rows]
        if self.bottom + 1 == other.top or other.bottom + 1 == self.top:
            return [(column, min(self.bottom, other.bottom)) for column in columns]
        return []


def divide(whole: Room, count: int, chance: random.Random) -> list[Room]:
    rooms = [whole]
    while len(rooms) < count:
        for room in sorted(rooms, key=lambda room: -room.area):
            if halves := room.halves(chance):
                rooms.remove(room)
                rooms += halves
                break
        else:
            break
    return rooms


def join(rooms: list[Room], chance: random.Random) -> list[Room]:
    """Makes a tree of them, so that no way leads around a locked door. The start comes first."""
    joined = [chance.choice(rooms)]
    trail = list(joined)
    while trail:
        here = trail[-1]
        onward = [room for room in rooms if room not in joined and room.doorways(here)]
        if not onward:
            trail.pop()
            continue
        room = chance.choice(onward)
        room.parent, room.door = here, chance.choice(room.doorways(here))
        joined.append(room)
        trail.append(room)
        if chance.random() < 0.3:
            chance.shuffle(trail)
    return joined


def build(level: diorama.Level, whole: Room, rooms: list[Room], theme: str, chance: random.Random) -> None:
    names = ["walls", "floor", "ceiling"]
    area = np.s_[whole.top - 1:whole.bottom + 1, whole.left - 1:whole.right + 1]
    layers = {name: level.layer(name) for name in level.layers}
    plain = diorama.new_level("grid")
    for name, cells in layers.items():
        cells[area] = plain.layer(name)[1, 1]
    for room in rooms:
        for name, texture in zip(names, THEMES[theme][room.locks()]):
            around = np.s_[room.top - 1:room.bottom + 1, room.left - 1:room.right + 1]
            layers[name][area if room is rooms[0] else around] = level.value(name, f"textures/{texture}.png")
    for room in rooms:
        inside = np.s_[room.top:room.bottom, room.left:room.right]
        layers["walls"][inside] = 0
        layers["light"][inside] = chance.randint(17, 25)
        if room.parent:
            layers["walls"][room.door[::-1]] = 0
    for name, cells in layers.items():
        level.set_layer(name, cells)


def run(level: diorama.Level, selection: diorama.Selection, seed: Annotated[int, Range(0, 999_999)] = 1,
        rooms: Annotated[int, Range(2, 200)] = 12, keys: Annotated[int, Range(0, 3)] = 2,
        enemies: Annotated[int, Range(0, 300)] = 8, theme: Literal["temple", "machine"] = "temple") -> None:
    if level.kind != "grid":
        raise diorama.Error("A dungeon needs a grid map.")
    chance = random.Random(seed)
    rows, columns = np.nonzero(selection.cells if selection.cells.any() else ~selection.cells)
    whole = Room(int(columns.min()) + 1, int(rows.min()) + 1, int(columns.max()), int(rows.max()))
    parts = divide(whole, rooms, chance)
    if len(parts) < 2 or min(whole.right - whole.left, whole.bottom - whole.top) < SMALLEST_ROOM:
        raise diorama.Error("A dungeon needs at least 9 by 5 cells.")
    tree = join(parts, chance)
    way = max((room.way_here() for room in tree), key=len)
    steps = range(2 if len(way) > keys + 2 else 1, len(way))  # If it can be, the start has an open door.
    locked = sorted(chance.sample(steps, min(keys, len(steps))))
    for colour, step in zip(COLOURS, locked):
        way[step].lock = colour
    build(level, whole, tree, theme, chance)

    for entity in level.entities:
        x, _, z = entity.at
        if whole.left - 1 <= x < whole.right + 1 and whole.top - 1 <= z < whole.bottom + 1:
            entity.remove()
    for room in tree:
        room.free = [(x, z) for x in range(room.left, room.right) for z in range(room.top, room.bottom)]
        chance.shuffle(room.free)
        if room.parent:
            level.add("door", at=[place + 0.5 for place in room.door], colour=room.lock)

    def place(type: str, room: Room, **properties: object) -> None:
        x, z = room.free.pop()
        level.add(type, at=(x + 0.5, z + 0.5), **properties)

    place("player_start", tree[0])
    place("exit", way[-1])
    for number in range(len(locked)):
        # Behind all the earlier locks and no other, and if it can be, off the way to the exit.
        before = [room for room in tree if room.locks() == number]
        place("key", max(before, key=lambda room: (room not in way, len(room.way_here()))), colour=COLOURS[number])
    for number in range(enemies):
        if roomy := [room for room in tree[1:] if len(room.free) > max(2, room.area // 2)]:
            room = chance.choice(roomy)
            place("sentinel" if number % 3 == 2 else "scarab", room, angle=chance.randrange(0, 360, 90))
            place("health" if number % 2 else "ammo", room)
    print(f"{len(tree)} rooms and {len(locked)} locked doors. The exit is {len(way) - 1} doors from the start.")
