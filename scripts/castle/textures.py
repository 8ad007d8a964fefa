"""Recipes for the texture maker: walls, floors, doors, the sky, and the decals that hang on walls."""

import math
from collections.abc import Callable
from typing import Any

from files import Json, bake, write

Pair = float | tuple[float, float]
STONE: Json = {"dark": "1c222e", "light": "a8b8d0"}
TOMB: Json = {"dark": "1c241e", "light": "a4b0a0"}
OAK: Json = {"dark": "20120a", "light": "946038", "grain": (16, 2)}
BEAM: Json = {"dark": "140c08", "light": "60402a", "grain": (14, 3)}
IRON: Json = {"dark": "0c0e12", "light": "7c8490"}
GOLD: Json = {"dark": "4c3408", "light": "f0c848"}
MOSS: Json = {"dark": "141c0a", "light": "66783a"}
BONE: Json = {"dark": "38342a", "light": "e0dab8"}
VOID: Json = {"dark": "040506", "light": "20242a"}
FLAME: Json = {"dark": "c04808", "light": "ffe088", "bright": True}
LOCKS = {"red": "e03830", "green": "48d060", "blue": "5090ff"}
SKULL = ["..#####..", ".#######.", "#########", "#oo###oo#", "#oo###oo#", "####o####", ".#######.", "..#o#o#..",
         "..#####.."]
BELL = [".....##.....", "....####....", "...######...", "..########..", "..########..", "..########..", "..########..",
        ".##########.", ".##########.", "############", "############", ".....##....."]


def layer(pattern: str, material: Json, **keys: Any) -> Json:
    return {"pattern": pattern, **material, **keys}


def slab(x: float, y: float, width: float, height: float, material: Json, level: float = 4, **keys: Any) -> Json:
    return layer("blocks", material, **{"at": (x, y), "area": (width, height), "height": level, "bevel": 1, **keys})


def drawn(width: int, height: int, ink: Callable[[float, float], str | bool], material: Json, /, **keys: Any) -> Json:
    """A picture from a function of x, counted from its middle, and y, from its top."""
    marks = [[ink(x + 0.5 - width / 2, y + 0.5) for x in range(width)] for y in range(height)]
    rows = ["".join(mark if isinstance(mark, str) else ".#"[mark] for mark in row) for row in marks]
    return layer("picture", material, pictures=[rows], **keys)


def arch(x: float, y: float, half: float, top: float, bottom: float) -> bool:
    """Whether a point is within a pointed arch."""
    spring = top + half * 1.73
    return abs(x) < half and y < bottom and (y > spring or math.hypot(abs(x) + half, y - spring) < 2 * half)


def masonry(material: Json = STONE, count: Pair = (3, 6), **keys: Any) -> Json:
    return layer("blocks", material, **{"count": count, "gap": 1, "stagger": 0.5, "jitter": 0.55, "height": 2,
                                        "bevel": 1.6, "chips": 0.5, "vary": 0.34, "tone": (0.6, 0.46), **keys})


def stain(material: Json, amount: float, count: Pair = (4, 3), opacity: float = 0.7) -> Json:
    return layer("clouds", material, count=count, amount=amount, opacity=opacity, soft=True, bevel=1.5, tone=0.45,
                 noise=0.8, grain=24)


def planks(count: Pair = (6, 1), material: Json = OAK, **keys: Any) -> Json:
    return layer("blocks", material, **{"count": count, "gap": (1, 0), "height": 2, "bevel": 1, "vary": 0.25,
                                        "noise": 0.6, **keys})


def strap(y: int) -> list[Json]:
    return [slab(0, y, 64, 6, IRON, tone=0.4), layer("discs", IRON, at=(0, y), area=(64, 6), count=(6, 1), size=3,
                                                     height=6, tone=0.9)]


def recipe(*layers: Json, **keys: Any) -> Json:
    return {**STONE, "tone": 0.08, "noise": 0.45, "grime": 0.45, "dirt": "0a0e10", **keys, "layers": layers}


def texture(name: str, *layers: Json, **keys: Any) -> None:
    bake(f"textures/{name}.texture.json", recipe(*layers, **{"seed": sum(name.encode()), **keys}))


def decal(name: str, size: tuple[int, int], *layers: Json) -> None:
    bake(f"sprites/{name}.texture.json", recipe(*layers, size=size, clear=True, grime=0.2))
    write(f"sprites/{name}.sprite.json", {"image": f"{name}.png", "frame": size})


def walls() -> None:
    wet = stain({"dark": "101620", "light": "384458"}, 0.42, (14, 1), 0.5)
    texture("stone", masonry(), wet)
    texture("stone_mossy", masonry(), wet, stain(MOSS, 0.46))
    texture("cracked", masonry(), layer("cracks", VOID, count=3, gap=2, amount=0.8, tone=0, height=-2))
    texture("rubble", layer("stones", STONE, count=(5, 7), gap=1.2, height=3, bevel=2.5, vary=0.4, tone=(0.65, 0.4)),
            stain(MOSS, 0.4))
    texture("ashlar", masonry({"dark": "302e34", "light": "ccc8c8"}, (2, 4), jitter=0, chips=0.3, vary=0.16), noise=0.3)
    texture("pillar", layer("pipes", STONE, count=(5, 1), gap=(1, 0), height=6, core=0.55, tone=0.72),
            slab(0, 58, 64, 6, STONE, 8, tone=0.65, bevel=2), noise=0.3)
    plaster: Json = {"dark": "585040", "light": "fff4dc"}
    texture("timber", layer("blocks", plaster, tone=0.7), layer("cracks", plaster, count=4, amount=0.3, tone=0.25),
            drawn(64, 64, lambda x, y: abs(abs(x) - 33 + y * 0.8) < 2.2 and y < 42, BEAM, height=2),
            slab(-2, 0, 5, 64, BEAM), slab(30, 42, 4, 22, BEAM), slab(0, -2, 64, 6, BEAM, 5), slab(0, 40, 64, 3, BEAM))
    texture("shingles", layer("blocks", {"dark": "241418", "light": "c87058"}, count=(8, 8), stagger=0.5, gap=(1, 0),
                              tone=(0.1, 0.75), vary=0.3, height=2, round=2), stain(MOSS, 0.36))
    leaves: Json = {"dark": "06100a", "light": "68a060"}
    texture("hedge", *(layer("discs", leaves, count=count, size=(5, 4), jitter=1, stagger=0.4, vary=0.5, amount=0.8,
                             height=level, tone=level / 7) for level, count in ((1, 12), (3, 9), (5, 7))), **leaves)
    texture("planks", planks())
    texture("tomb", masonry(TOMB, (4, 8), chips=0.8), stain(MOSS, 0.4))
    niches = [slab(5, y, 54, 22, VOID, -4, round=4, tone=(0, 0.8)) for y in (5, 37)]
    skulls = [layer("picture", BONE, at=(x, y), area=(width, 9), count=(width // 10, 1), pictures=[SKULL], amount=share,
                    inks={"o": "0c0c08"}, height=-1, vary=0.4, tone=(0.95, 0.5))
              for x, y, width, share in ((7, 18, 50, 1), (12, 10, 40, 0.6), (7, 50, 50, 0.9), (12, 42, 40, 0.5))]
    texture("ossuary", masonry(TOMB, (4, 8)), *niches, *skulls)
    books = [layer("blocks", {"dark": "100808", "light": colour}, at=(3, y), area=(58, height), count=(14, 1),
                   gap=(1, 0),
                   amount=share, height=2, bevel=1, vary=0.5, jitter=0.5, tone=0.75)
             for shelf in (19, 40, 61) for colour, share, height in (("906838", 0.9, 12), ("b03030", 0.35, 15),
                                                                     ("4868b0", 0.25, 14)) for y in [shelf - height]]
    texture("books", *books, *(slab(0, y, 64, 3, OAK, 5) for y in (19, 40, 61)), slab(-3, 0, 6, 64, BEAM, 6), **VOID)


def floors() -> None:
    texture("cobbles", layer("stones", STONE, count=(7, 7), gap=1.3, height=3, bevel=3, vary=0.35, tone=0.52),
            stain({"dark": "283450", "light": "8098c0"}, 0.33, 3, 0.6))
    texture("flagstones", masonry(count=(2, 3), tone=0.48, vary=0.2), layer("cracks", VOID, count=3, amount=0.35))
    texture("grass", stain({"dark": "201810", "light": "605038"}, 0.4),
            *(layer("blocks", MOSS, count=count, size=(1, 3), jitter=1, stagger=0.3, amount=0.6, tone=(1, 0.5),
                    vary=0.4, height=1) for count in (11, 15)), **MOSS, tone=0.45)
    texture("boards", planks((1, 6), gap=1, stagger=0.37, grain=(2, 18)))
    texture("chequer", layer("blocks", STONE, tone=0.2), layer("diamonds", BONE, count=2, gap=1, height=1, tone=0.66),
            layer("cracks", VOID, count=3, amount=0.3, opacity=0.6))
    red: Json = {"dark": "30060c", "light": "b82830"}
    texture("carpet", layer("diamonds", GOLD, count=2, gap=10, border=1.2, tone=0.5),
            layer("diamonds", GOLD, count=2, at=16, size=6, tone=0.6), **red, tone=0.5, grain=30)
    texture("rafters", planks((1, 8), gap=(0, 1), grain=(2, 18), tone=0.4), slab(26, 0, 12, 64, BEAM, 6, bevel=2))
    texture("vault", masonry(count=(6, 8), tone=0.4),
            drawn(64, 64, lambda x, y: abs(abs(x) - abs(y - 32)) < 3, STONE, height=4, tone=0.6),
            layer("discs", STONE, size=12, height=7, tone=0.7))
    for name, dark, light in (("water", "081426", "6890c8"), ("ooze", "04200c", "68e070")):
        liquid = {"dark": dark, "light": light}
        texture(name, layer("waves", liquid, count=(3, 5), jitter=0.6, amount=0.6, soft=True, tone=0.45),
                layer("waves", liquid, count=(4, 7), jitter=0.8, amount=0.05, tone=0.75, bright=name == "ooze"),
                **liquid, tone=0.25, grime=0)
        write(f"textures/{name}.motion.json", {"scroll_x": 3, "ripple": 2})
    texture("lift", planks((1, 6), gap=1, grain=(2, 18)), slab(0, 0, 64, 64, IRON, border=5),
            layer("discs", GOLD, size=26, border=3, height=4))


def fittings() -> None:
    door = [planks(), *strap(9), *strap(49)]
    texture("door", *door, layer("discs", IRON, at=(44, 27), area=(12, 10), border=2.2, height=5, tone=0.95))
    for name, colour in LOCKS.items():
        paint = {"dark": "101014", "light": colour}
        shape = {"red": "diamonds", "green": "discs", "blue": "blocks"}[name]
        texture(f"door_{name}", *door, slab(17, 19, 30, 26, IRON, 5, round=4),
                layer(shape, paint, size=(22, 20), height=7, bevel=3, tone=0.9, core=0.4, bright=True),
                layer("picture", VOID, pictures=[[".##.", "####", "####", ".##.", ".##.", "####"]], height=2))
    texture("door_frame", masonry(count=(2, 4), jitter=0), slab(28, 0, 8, 64, IRON, -1, tone=0.25))
    texture("bars", layer("pipes", IRON, count=(6, 1), size=(3, 64), height=3, tone=0.7),
            layer("blocks", IRON, count=(1, 4), size=(64, 2), height=4, tone=0.55),
            layer("discs", IRON, count=(6, 4), size=4, height=6, tone=0.8), stain(OAK, 0.3, opacity=0.4), clear=True)
    texture("railing", layer("blocks", IRON, at=(0, 38), area=(64, 26), count=(8, 1), size=(2, 26), height=2),
            layer("diamonds", IRON, at=(0, 33), area=(64, 7), count=(8, 1), size=(4, 7), height=3, tone=0.9),
            slab(0, 44, 64, 2, IRON), slab(0, 58, 64, 2, IRON), clear=True)
    texture("window_glass", layer("diamonds", IRON, count=(4, 3), border=1.1, tone=0.4),
            *(layer("diamonds", {"dark": "101030", "light": colour}, count=(4, 3), gap=3, amount=0.17, tone=0.8,
                    bright=True) for colour in ("3868e0", "d03030", "e8b838")),
            slab(0, 0, 64, 64, STONE, border=3), clear=True)
    for name, knob, rod, colour in (("switch_off", 12, 16, "ff5040"), ("switch_on", 44, 32, "70f070")):
        texture(name, masonry(), slab(19, 9, 26, 46, OAK, 4, round=3), slab(29, 15, 6, 34, VOID, 1),
                slab(30, rod, 4, 16, IRON, 7, tone=1), layer("discs", GOLD, size=10, height=6),
                layer("discs", {"dark": "201010", "light": colour}, at=(27, knob - 1), area=10, height=9, tone=1,
                      core=0.7, bright=True), seed=5)


def night_sky(size: tuple[int, int], moon: tuple[int, int, int, int], dawn: bool = False) -> list[Json]:
    x, y, across, down = moon
    air, glow = (("40408c", "ffb868"), "fff0b0") if dawn else (("03061a", "2c4478"), "7c9cd8")
    cloud = {"dark": "784868", "light": "ffd0a0"} if dawn else {"dark": "0c1430", "light": "6880b4"}
    disc = {"dark": "ffd070", "light": "fffce4"} if dawn else {"dark": "7890c0", "light": "f0f4ff"}
    stars = layer("blocks", {"dark": "46597f", "light": "e4e8ee"}, area=(size[0], size[1] * 3 // 4), size=1, jitter=1,
                  count=(size[0] // 14, size[1] // 16), amount=0 if dawn else 0.45, vary=1, tone=0.5)
    return [layer("blocks", {"dark": air[0], "light": air[1]}, tone=(0, 1), noise=0), stars,
            layer("discs", {"dark": glow, "light": glow}, at=(x - across, y - down), area=(3 * across, 3 * down),
                  bevel=across * 1.5,
                  soft=True, opacity=0.75),
            layer("discs", disc, at=(x, y), area=(across, down), tone=0.9, noise=0 if dawn else 0.9,
                  grain=(size[0] * 4 // across, size[1] * 4 // across)),
            layer("clouds", cloud, at=(0, size[1] // 4), area=(size[0], size[1] * 3 // 4), count=(size[0] // 110, 7),
                  amount=0.47, bevel=2, soft=True, tone=0.2, core=-0.6, opacity=0.85, noise=0)]


def sky() -> None:
    hills = layer("hills", {"dark": "060a18", "light": "182238"}, at=(0, 82), area=(1024, 38), count=(14, 1),
                  amount=0.9,
                  jitter=0.8, tone=(1, 0.2), noise=0)
    texture("sky/moon", *night_sky((1024, 120), (818, 24, 17, 24)), hills, size=(1024, 120), grime=0, relief=0)


def stained(x: float, y: float) -> str:
    """A lancet with a rising sun over a bell."""
    if not arch(x, y, 19, 5, 115):
        return "."
    from_sun, bell_row = math.hypot(x, y - 40), int((y - 68) / 2.5)
    if y >= 68 and bell_row < len(BELL) and abs(x) < 15 and BELL[bell_row][int(x / 2.5 + 6)] == "#":
        return "y" if x < 3 else "o"
    if not arch(x, y, 15, 12, 111):
        return "k" if arch(x, y, 16, 10, 112) or y % 8 < 1 else "gv"[int(y / 8) % 2]
    if from_sun < 19:
        ray = math.atan2(y - 40, x) / math.pi * 8 + 16
        return "w" if from_sun < 6 else "k" if from_sun < 7.2 or from_sun > 17.8 else "or"[int(ray) % 2]
    across, down = (x + y) / 9, (y - x) / 9
    return "k" if across % 1 < 0.15 or down % 1 < 0.15 else "bc"[(int(across) * 3 + int(down) * 5) % 3 == 0]


def decals() -> None:
    inks = {"k": "0c0c14", "y": "ffd848", "o": "f08820", "r": "c82028", "w": "fff8c8", "b": "2c50b0", "c": "5c90e8",
            "g": "30a050", "v": "8848c8"}
    decal("stained_glass", (48, 120), drawn(48, 120, lambda x, y: arch(x, y, 23, 0, 119), STONE, height=3, tone=0.7),
          drawn(48, 120, stained, {}, inks=inks, bright=True, noise=0.5, grain=(8, 16)))
    decal("casement", (40, 26), slab(0, 1, 40, 23, OAK, 2, count=(10, 1), gap=(1, 0)), slab(8, 0, 24, 26, BEAM),
          slab(10, 2, 20, 21, FLAME, count=(2, 3), gap=1, tone=(0.55, 0.9), vary=0.3))
    decal("loophole", (18, 40), drawn(18, 40, lambda x, y: arch(x, y, 8.5, 0, 39), STONE, height=3, tone=0.7),
          drawn(18, 40, lambda x, y: arch(x, y, 4, 6, 35), FLAME, tone=(0.2, 0.9)))
    cloth: Json = {"dark": "180828", "light": "8048c0", "grain": (6, 1), "noise": 0.7}
    decal("banner", (32, 76), drawn(32, 76, lambda x, y: abs(x) < 13 and y < 63 + abs(x), GOLD, height=1),
          drawn(32, 76, lambda x, y: abs(x) < 11.5 and y < 60 + abs(x), cloth, height=1, tone=0.55),
          slab(0, 0, 32, 3, IRON), layer("picture", GOLD, at=(0, 14), area=(32, 34), pictures=[BELL], tone=0.9,
                                         height=2),
          layer("discs", GOLD, at=(6, 21), area=20, border=1))
    decal("ivy", (56, 80), *(layer("diamonds", MOSS, at=(x, 0), area=(width, height), count=(width // 5, height // 5),
                                   size=5, stagger=0.4, amount=0.6, vary=0.7, height=2)
                             for x, width, height in ((2, 50, 30), (8, 20, 78), (33, 15, 56))))
    decal("shut_door", (40, 56), drawn(40, 56, lambda x, y: math.hypot(x, min(0, y - 20)) < 20, STONE, height=4),
          drawn(40, 56, lambda x, y: math.hypot(x, min(0, y - 20)) < 16 and x % 6 > 1 or y > 54, OAK, height=1),
          slab(4, 20, 32, 3, IRON), slab(4, 44, 32, 3, IRON), layer("discs", GOLD, at=(27, 31), area=5, border=1.5))
    decal("wheel", (64, 64),
          drawn(64, 64, lambda x, y: math.hypot(x, y - 32) < 32 and math.cos(10 * math.atan2(y - 32, x)) > 0.7,
                OAK, height=1),
          layer("discs", OAK, size=54, border=5, height=3),
          layer("discs", IRON, size=12, height=5))
    signs: dict[str, Callable[[float, float], str | bool]] = {
        "moon": lambda x, y: math.hypot(x, y - 12) < 8 and math.hypot(x - 4, y - 10) > 6.5,
        "star": lambda x, y: math.pow(abs(x), 0.6) + math.pow(abs(y - 12), 0.6) < 4.1,
        "sun": lambda x, y: math.hypot(x, y - 12) < 7 + 2.4 * math.cos(8 * math.atan2(y - 12, x))}
    for name, sign in signs.items():
        decal(f"sign_{name}", (24, 24), slab(0, 0, 24, 24, VOID, round=4),
              drawn(24, 24, sign, GOLD, tone=1, bright=True))


def make() -> None:
    for group in (walls, floors, fittings, sky, decals):
        group()
