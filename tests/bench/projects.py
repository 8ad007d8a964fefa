"""Writes a large project, from a fresh seed: projects.py FOLDER LEVELS TEXTURES [PART...].

The textures are shared out among the levels, and each is used. A PART is "tiled" for the first level as a Tiled map,
"music" for a five-minute track in each level, or "huge" to make the first texture 8192 pixels a side.
"""

import base64
import shutil
import sys
import wave
import zlib
from pathlib import Path

import diorama
import numpy as np
from PIL import Image

random = np.random.default_rng()


def texture(side):
    """Blotches in sixteen shades of a colour of its own, with green in each so that the map shows on the screen."""
    blotches = Image.fromarray(random.integers(0, 14, (16, 16), np.uint8)).resize((side, side), Image.BICUBIC)
    grain = np.tile(random.integers(0, 3, (64, 64), np.uint8), (side // 64, side // 64))
    picture = Image.fromarray(np.minimum(np.asarray(blotches) + grain, 15))
    colour = random.integers((0, 190, 0), (110, 256, 110))
    picture.putpalette(np.outer(np.linspace(0.5, 1, 16), colour).astype(np.uint8).tobytes())
    return picture


def write_track(project, folder):
    seconds = np.arange(300 * 44_100, dtype=np.float32) / 44_100
    notes = np.repeat(220 * 2 ** (random.integers(0, 24, (1200, 2)) / 12), len(seconds) // 1200, axis=0)
    samples = 6000 * np.sin(2 * np.pi * notes * seconds[:, None]) + random.normal(0, 500, notes.shape)
    with wave.open(str(folder / "track.wav"), "wb") as file:
        file.setparams((2, 2, 44_100, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())
    project.import_file(folder / "track.wav")
    (folder / "track.wav").unlink()
    return folder / "sounds/music/track.ogg"


def write_tiled_map(folder, paths, tiles):
    images = "".join(f'<tile id="{tile}"><image width="64" height="64" source="{path}"/></tile>'
                     for tile, path in enumerate(paths))
    size = f'width="{len(tiles)}" height="{len(tiles)}"'
    data = base64.b64encode(zlib.compress((tiles + 1).astype("<u4").tobytes())).decode()
    (folder / "level0.tmx").write_text(
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="64" tileheight="64">'
        f'<tileset firstgid="1" name="all" tilewidth="64" tileheight="64" columns="0">{images}</tileset>'
        f'<layer name="floor" {size}><data encoding="base64" compression="zlib">{data}</data></layer></map>')


def main(folder, levels, textures, parts):
    project = diorama.new_project(folder, "empty")
    (folder / "textures").mkdir(exist_ok=True)
    paths = [f"textures/made{number}.png" for number in range(textures)]
    for path in paths:
        texture(8192 if "huge" in parts and path == paths[0] else 64).save(folder / path)
    track = write_track(project, folder) if "music" in parts else None
    for number in range(levels):
        own = paths[number::levels]
        side = 66 if levels == 1 else 32
        level = project.new_level("grid", f"level{number}", width=side, height=side)
        tiles = random.permutation(side * side).reshape(side, side) % len(own)
        level.set_layer("floor", np.array([level.value("floor", path) for path in own])[tiles])
        level.set_layer("walls", np.where(level.layer("walls") != 0, level.value("walls", own[0]), 0))
        level.settings["music"] = ""
        if track:
            level.settings["music"] = f"sounds/music/track{number}.ogg"
            shutil.copy(track, folder / level.settings["music"])
        if number == 0:
            level.add_stock()
            if "tiled" in parts:
                write_tiled_map(folder, own, tiles)
        level.save()


main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:])
