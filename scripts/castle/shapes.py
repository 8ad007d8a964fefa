"""Short ways to write the shapes and parts of a model's recipe. Y is up, and the front faces +Z."""

from collections.abc import Sequence
from typing import Any

from files import Json, bake, write

Point = tuple[float, float, float]
Size = float | Point
Outline = Sequence[tuple[float, float]]
ORIGIN: Point = (0, 0, 0)
COLOURS = {
    "steel": "b8c0cc", "iron": "5c6470", "black": "16161c", "gold": "e0b040", "oak": "80522c", "leather": "5c3820",
    "bone": "e0dab8", "skin": "e0a07c", "stone": "9098a4", "red": "a41c24", "violet": "6030a0", "moss": "566428",
    "fire": "f07010", "flame": "ffd860", "grave": "58e070", "ice": "84c8ff", "fur": "74788a", "linen": "dcd4c0",
}
METALS = {"steel", "iron", "gold"}
LIGHTS = {"fire", "flame", "grave", "ice"}


def shape(kind: str, colour: str, **keys: Any) -> Json:
    finish = {"shine": True} if colour in METALS else {"glow": True} if colour in LIGHTS else {}
    return {"shape": kind, "colour": colour, **finish, **{key: value for key, value in keys.items() if value != ORIGIN}}


def box(colour: str, size: Size, at: Point = ORIGIN, **keys: Any) -> Json:
    return shape("box", colour, size=size, at=at, **keys)


def ball(colour: str, size: Size, at: Point = ORIGIN, **keys: Any) -> Json:
    return shape("sphere", colour, **{"size": size, "at": at, "smooth": True, "sides": 8, **keys})


def rod(colour: str, width: float, at: Point, to: Point, **keys: Any) -> Json:
    return {**shape("cylinder", colour, **{"size": width, "at": at, "smooth": True, "sides": 7, **keys}), "to": to}


def lathe(colour: str, points: Outline, at: Point = ORIGIN, **keys: Any) -> Json:
    return shape("lathe", colour, **{"points": points, "at": at, "smooth": True, **keys})


def plate(colour: str, points: Outline, thickness: float, at: Point = ORIGIN, **keys: Any) -> Json:
    return shape("prism", colour, points=points, size=(1, 1, thickness), at=at, **keys)


def part(name: str, at: Point, *members: Json, **keys: Any) -> Json:
    """Its members are shapes and further parts."""
    groups = {"shapes": [each for each in members if "shape" in each],
              "parts": [each for each in members if "shape" not in each]}
    return {"name": name, "at": at, **keys, **{key: group for key, group in groups.items() if group}}


def track(kind: str, *keys: Size) -> Json:
    return {kind: [key if isinstance(key, tuple) else (key, key, key) for key in keys]}


def nod(*degrees: float) -> Json:
    """Turns about X. A limb that hangs swings forward with a minus."""
    return track("turn", *((angle, 0, 0) for angle in degrees))


def rise(*heights: float) -> Json:
    return track("move", *((0, height, 0) for height in heights))


def clip(loop: bool = False, **parts: Json) -> Json:
    return {"loop": True, "alternate": True, "parts": parts} if loop else {"parts": parts}


def model(*members: Json, scale: float = 1, **animations: Json) -> Json:
    whole = part("whole", ORIGIN, part("scaled", ORIGIN, *members, scale=scale))
    used = {name: colour for name, colour in COLOURS.items() if f"'{name}'" in repr(whole)}
    return {"colours": used, "parts": [whole], "animations": animations}


def sprite(name: str, recipe: Json, use: str = "prop", **keys: Any) -> None:
    is_stale = write(f"sprites/models/{name}.model.json", recipe)
    bake(f"sprites/{name}.bake.json", {"model": f"models/{name}.model.json", "use": use, "size": 0, "pitch": 6, **keys},
         is_stale=is_stale)


def flame(at: Point, size: float, outer: str = "fire", inner: str = "flame") -> Json:
    tongue = [(0.1, 0), (0.36, 0.22), (0.26, 0.55), (0, 1.2)]
    return part("flame", at, lathe(outer, tongue, size=size, glow=True, rough=0.12),
                lathe(outer, tongue, (size * 0.22, 0, 0), size=size * 0.65, turn=(0, 0, -14), glow=True, mirror=True),
                lathe(inner, tongue, (0, 0, size * 0.25), size=size * 0.62, glow=True))


BURNING = clip(True, flame=track("scale", (1, 1, 1), (0.9, 1.25, 1), (1.1, 0.9, 1), (0.85, 1.15, 1)) |
               track("turn", (0, 0, 5), (0, 0, -6), (0, 0, 2), (0, 0, -3)))


def sword(length: float, width: float) -> list[Json]:
    """It points up from its grip."""
    half = width / 2
    return [plate("steel", [(-half, 0.03), (half, 0.03), (half * 0.8, length * 0.88), (0, length),
                            (-half * 0.8, length * 0.88)],
                  width * 0.45),
            box("gold", (width * 3.4, width * 0.55, width * 0.7), (0, 0.035, 0)),
            rod("leather", width * 0.6, (0, 0.03, 0), (0, -0.05, 0)), ball("gold", width * 0.9, (0, -0.06, 0))]
