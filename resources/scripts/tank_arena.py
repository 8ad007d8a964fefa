"""Replaces a tank level's objects by a mirrored arena, in which every spawn has a way to the base. Its tags and rules
stay."""

import random
from collections.abc import Iterator
from typing import Annotated

import diorama
from diorama import Range

# The mesh, the height of its middle, and whether it collides.
BLOCKS = {
    "brick": ("crate.mdl", 1, True),
    "steel": ("plate.mdl", 1, True),
    "water": ("tile.mdl", 0, True),
    "bush": ("bush.mdl", 0, False),
    "ice": ("tile.mdl", 0, False),
}
TILE = 4  # As wide as a tank: two blocks.

Tile = tuple[int, int]
"""Columns count from the middle, to the right, and rows from the base."""


def around(tile: Tile) -> Iterator[Tile]:
    x, z = tile
    yield from ((x + 1, z), (abs(x - 1), z), (x, z + 1), (x, z - 1))


def is_joined(tiles: dict[Tile, str], base: Tile) -> bool:
    """Whether every tile that a tank can cross, or shoot clear, can be reached."""
    passable = {tile for tile, material in tiles.items() if material not in ("steel", "water") and tile != base}
    waiting = [passable.pop()]
    while waiting:
        found = passable.intersection(around(waiting.pop()))
        passable -= found
        waiting += found
    return not passable


def run(level: diorama.Level, selection: diorama.Selection, seed: Annotated[int, Range(0, 999_999)] = 1,
        width: Annotated[int, Range(9, 41)] = 13, height: Annotated[int, Range(9, 41)] = 11,
        cover: Annotated[int, Range(0, 80)] = 40, water: bool = True, ice: bool = False) -> None:
    if level.kind != "tank":
        raise diorama.Error("An arena needs a tank level.")
    chance = random.Random(seed)
    right, top = width // 2, height - 1
    tiles = {(x, z): "" for x in range(right + 1) for z in range(height)}
    base, start = (0, 0), (0, 3)
    points = [("Base", base), ("PlayerStart", start), ("EnemySpawn", (0, top)), ("EnemySpawn", (right, top)),
              ("BonusSpawn", (right // 2 + 1, height // 2))]
    if level.settings["TaskScript"] in ("ReachGoalTask", "VersusTask"):
        points[2] = ("Goal" if level.settings["TaskScript"] == "ReachGoalTask" else "SecondStart", (0, top))
    # Steel keeps shots from the middle spawn off the start, and from the start off the base.
    tiles |= {(1, 0): "brick", (1, 1): "brick", (0, 1): "steel", (0, top - 2): "steel"}
    kept = {tile for _, point in points for tile in (point, *around(point))}
    materials = ["brick"] * 6 + ["steel", "steel", "bush", "bush"] + ["water"] * 2 * water + ["ice"] * 2 * ice
    for _ in range(20 * len(tiles)):
        if sum(map(bool, tiles.values())) * 100 >= cover * len(tiles):
            break
        (x, z), (across, up) = chance.choice(list(tiles)), chance.choice([(0, 1), (1, 0)])
        wall = [(x + step * across, z + step * up) for step in range(chance.randint(2, 4))]
        free = [tile for tile in wall if tiles.get(tile) == "" and tile not in kept]
        trial = tiles | dict.fromkeys(free, chance.choice(materials))
        tiles = trial if is_joined(trial, base) else tiles

    def mirrored(tile: Tile) -> list[tuple[int, int]]:
        return [(x * TILE, (tile[1] - height // 2) * TILE) for x in sorted({tile[0], -tile[0]})]

    for entity in level.entities:
        entity.remove()
    for role, tile in points:
        for at in mirrored(tile):
            level.add("Point", at=at, role=role, ry=180 if tile[1] == top else 0)
    for material, (mesh, y, collides) in BLOCKS.items():
        for x, z in [at for tile in tiles if tiles[tile] == material for at in mirrored(tile)]:
            for dx, dz in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                level.add("StaticObject", at=(x + dx, y, z + dz), mesh=mesh, material=f"{material}.mtl",
                          collides=collides)
    print(f"An arena of {2 * right + 1} by {height} tanks, with {len(level.entities)} objects.")
