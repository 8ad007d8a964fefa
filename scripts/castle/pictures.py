"""The title, the story's pictures, the portraits, the logo, the icon and the frame of menus."""

import io
from typing import Any

import creatures
import diorama
import lettering
import numpy as np
from files import CASTLE, Json, bake, project, write_bytes
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from shapes import box, lathe, model, part, plate
from textures import GOLD, IRON, STONE, VOID, drawn, layer, night_sky, recipe, slab
from things import BELL, furniture, pickups

SCENE = (426, 240)
SPEAKERS = {"The reeve": "reeve", "Bram the smith": "smith", "Old Maud": "witch", "Wat the watchman": "watchman",
            "Brother Odo": "friar", "The sexton": "prisoner", "Elin": "princess", "The Hollow King": "king"}


def save(name: str, picture: Any) -> None:
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    write_bytes(f"pictures/{name}.png", file.getvalue())


def painted(size: tuple[int, int], *layers: Json, **keys: Any) -> Any:
    return Image.fromarray(diorama.make_texture(recipe(*layers, size=size, grime=0, **keys), project()))


def photo(subject: Json, **keys: Any) -> Any:
    still = {"use": "prop", "size": 0, "pitch": 0, "animations": {"idle": {"frames": 1}}, **keys}
    return Image.fromarray(diorama.make_sprite(subject, still, project())[0])


def castle(stone: str, roof: str, rock: str, window: str) -> Json:
    def tower(x: float, z: float, radius: float, top: float, spire: float) -> list[Json]:
        cap = (lathe(roof, [(radius * 1.35, top), (radius * 0.5, top + spire * 0.45), (0, top + spire)], (x, 0, z))
               if spire else
               box(stone, (0.05, 0.07, 0.05), (x - radius, top + 0.03, z + radius), copies=4,
                   step=(radius * 2 / 3, 0, 0)))
        return [lathe(stone, [(radius * 1.1, 0.5), (radius, top - 0.16), (radius * 1.2, top - 0.1),
                              (radius * 1.2, top)], (x, 0, z)), cap,
                box(window, (0.03, 0.075, 0.05), (x, top - 0.27, z + radius), glow=True, copies=2,
                    step=(0.03, -0.3, 0.01))]

    towers = [(0, 0, 0.21, 2.3, 0), (-0.42, 0.1, 0.13, 1.85, 0.5), (0.45, 0.1, 0.14, 1.7, 0.5),
              (-0.95, 0.3, 0.15, 1.3, 0.4),
              (0.95, 0.3, 0.15, 1.25, 0), (-0.22, 0.55, 0.11, 1.25, 0), (0.22, 0.55, 0.11, 1.25, 0)]
    return model(*(each for numbers in towers for each in tower(*numbers)), box(stone, (0.9, 1, 0.3), (0, 1.05, 0.05)),
                 box(stone, (1.9, 0.5, 0.2), (0, 0.75, 0.4)), box(stone, (0.06, 0.06, 0.05), (-0.9, 1.03, 0.5),
                                                                  copies=17, step=(0.11, 0, 0)),
                 box(stone, (0.04, 0.3, 0.04), (0.17, 2.45, 0), mirror=True),
                 lathe(roof, [(0.28, 2.58), (0.1, 2.78), (0, 3.1)]),
                 lathe("gold", [(0.1, 2.38), (0.065, 2.44), (0.05, 2.54), (0, 2.58)], glow=True),
                 plate(window, [(-0.06, 0.62), (0.06, 0.62), (0.06, 0.78), (0, 0.86), (-0.06, 0.78)], 0.02,
                       (0, 0, 0.51), glow=True),
                 lathe(rock, [(1.75, 0), (1.55, 0.2), (1.3, 0.4), (1.2, 0.6)], size=(1, 1, 0.6), sides=22, rough=0.09,
                       smooth=False))


def scene(is_dawn: bool, window: str) -> Any:
    far, near = ("8c5870", "2c2632") if is_dawn else ("182238", "060a18")
    picture = painted(SCENE, *night_sky(SCENE, (196, 128, 56, 56) if is_dawn else (284, 16, 76, 76), is_dawn),
                      layer("hills", {"dark": near, "light": far}, at=(0, 140), area=(426, 100), count=(5, 1),
                            jitter=0.8, tone=(1, 0.5),
                            noise=0), relief=0, palette=not is_dawn, dither=not is_dawn)
    colours = ("c09880", "8c3830", "584838") if is_dawn else ("46597f", "242c58", "1c2640")
    keep = photo(castle(*colours, window), grit=0.5, outline=0.6)
    picture.alpha_composite(keep, (316 - keep.width // 2, 226 - keep.height))
    picture.alpha_composite(painted(SCENE, layer("hills", {"dark": "03040a", "light": near}, at=(0, 196),
                                                 area=(426, 44), count=(7, 1),
                                                 jitter=0.4, noise=0), clear=True, relief=0))
    fir = photo(furniture()["fir"], brightness=0.25)
    for x, height in ((-12, 96), (24, 62), (58, 44), (150, 36), (172, 48), (388, 78), (366, 46)):
        small = fir.resize((fir.width * height // fir.height, height), Image.Resampling.NEAREST)
        picture.paste(f"#{near}", (x, 242 - height), small)
    return picture.convert("RGB").quantize(128, dither=Image.Dither.NONE)


def logo() -> Any:
    font = ImageFont.truetype(str(CASTLE / lettering.PATH), 76)
    mask = Image.new("L", (330, 96))
    ImageDraw.Draw(mask).text((165, 66), "Nightbell", 255, font, anchor="ms")
    mask = mask.point(lambda cover: 255 * (cover > 110))
    picture = Image.new("RGBA", mask.size)
    for drop in (0, 3):
        picture.paste("#0c0418", (0, drop), mask.filter(ImageFilter.MaxFilter(5)))
    rows = np.array(mask) > 0
    face = drawn(mask.width, mask.height, lambda x, y: bool(rows[int(y), int(x + 165)]),
                 {"dark": "a04808", "light": "fff090"}, tone=(1.1, 0.3), height=2, noise=0.2)
    picture.alpha_composite(painted(mask.size, face, clear=True))
    return picture.crop(picture.getbbox())


def portrait(figure: list[Json]) -> Any:
    bust = photo(model(*figure, scale=2.6), rim=True, brightness=1.15)
    left, top = bust.width // 2 - 26, bust.height - 156
    picture = painted((52, 52), layer("blocks", {"dark": "0c0418", "light": "46597f"}, tone=(0.2, 0.9)))
    picture.alpha_composite(bust.crop((left, top, left + 52, top + 52)))
    picture.alpha_composite(painted((52, 52), slab(0, 0, 52, 52, GOLD, border=2), clear=True))
    return picture


def make() -> None:
    save("night", scene(False, "ffa828"))
    save("dawn", scene(True, "342a22"))
    save("endless", scene(False, "58e070"))
    save("logo", logo())
    king = creatures.king(False)["parts"][0]["parts"][0]["parts"]
    for name, figure in {**creatures.people(), "king": king}.items():
        save(name, portrait(figure))
    for name in ("coins", "mail", "ammo", "key_red", "key_green", "key_blue"):
        save(name, photo(model(part("large", (0, 0, 0), *pickups()[name]["parts"], scale=1.25)), rim=True,
                         brightness=1.3, pitch=12))
    radii, heights = zip(*BELL)
    bake("pictures/icon.texture.json", recipe(
        layer("discs", {"dark": "03061a", "light": "2c50b0"}, bevel=2, tone=(0.2, 0.9)),
        layer("discs", {"dark": "7890c0", "light": "f0f4ff"}, at=(34, 6), area=22, tone=0.9),
        drawn(40, 40, lambda x, y: bool(abs(x) < 40 * np.interp((35 - y) / 40, heights, radii, 0.1)), GOLD, height=3,
              tone=(1, 0.55)), clear=True, grime=0))
    bake("pictures/frame.texture.json", recipe(
        layer("blocks", {"dark": "0c0a18", "light": "0c0a18"}), slab(0, 0, 24, 24, IRON, border=3, tone=0.5, noise=0),
        *(layer("diamonds", GOLD, at=(x, y), area=6, height=6, tone=0.9) for x in (0, 18) for y in (0, 18)), size=24,
        grime=0))
    bake("pictures/vessel.texture.json", recipe(
        drawn(44, 44, lambda x,
              y: abs(complex(x, y - 23)) > 16 and abs(x) < 20 and (y > 4 or (x + 20) % 8 in (0.5, 1.5, 2.5, 5.5, 6.5,
                                                                                             7.5)),
              STONE, height=2, tone=0.35),
        layer("discs", GOLD, at=(4, 5), area=36, border=2.6, height=4, tone=(0.9, 0.5)), size=44, clear=True, grime=0))
    for name, dark, light in (("blood", "30040c", "e83830"), ("mana", "081048", "5090ff")):
        bake(f"pictures/{name}.texture.json", recipe(
            layer("discs", {"dark": dark, "light": light}, tone=(1, 0.6), core=0.9),
            layer("discs", {"dark": light, "light": "ffffff"}, at=(8, 4), area=(7, 4)), size=32, clear=True, grime=0))
    bake("pictures/beam.texture.json", recipe(
        layer("blocks", VOID, count=(3, 2), gap=1, stagger=0.5, height=2, bevel=1.5, chips=0.5, tone=0.5, vary=0.3,
              light="687490"),
        slab(0, 0, 64, 2, GOLD, tone=0.45, bevel=0), size=(64, 20)))
