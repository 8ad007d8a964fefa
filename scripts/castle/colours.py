"""The palette. Coloured light shows only as well as it allows, so grey stone has a ramp under each light."""

import numpy as np
from files import write_bytes

RAMPS = {
    "Stone": (18, "07080a 2a2d33 666b74 e4e8ee"),
    "Moonlit stone": (20, "04060e 182238 46597f b4cbf0"),
    "Night": (14, "03061a 101e50 2c50b0 84b8ff"),
    "Dusk": (14, "0c0910 2c2632 655868 c0aeb4"),
    "Warm stone": (14, "0c0908 322a26 74645a dcc8b4"),
    "Candlelit stone": (18, "100906 3c281a 8c6240 f0c898"),
    "Torchlit stone": (20, "120702 4a240c a85c24 ffc070"),
    "Timber": (14, "140804 3c1c0c 70381a b86c38"),
    "Fire": (12, "701804 d85008 ffa828 fff8c8"),
    "Damp stone": (18, "040906 1a2c22 486850 b4d8b8"),
    "Grave light": (16, "021206 0c4420 30a050 b8ffb0"),
    "Moss": (11, "0c1004 283414 566428 a0ac58"),
    "Blood": (14, "160206 4c0a14 a41c24 ff6858"),
    "Violet": (13, "0c0418 301458 7038b0 d8a8ff"),
    "Gold": (9, "403008 94701c e0b838 fff090"),
    "Bone": (8, "484434 8c8668 ccc6a4 fffce4"),
    "Skin": (8, "542c24 a06048 dc9c78 ffd8b8"),
    "Water": (12, "020c12 0e3040 2c7488 a8f0f8"),
}


def make() -> None:
    lines = ["GIMP Palette", "Name: Nightbell", "Columns: 16"]
    for name, (count, stops) in RAMPS.items():
        channels = np.array([list(bytes.fromhex(stop)) for stop in stops.split()]).T
        for step in range(count):
            colour = [round(float(np.interp(3 - 3 * step / (count - 1), range(4), channel))) for channel in channels]
            lines.append("{:3} {:3} {:3}\t{} {}".format(*colour, name, step + 1))
    write_bytes("palette.gpl", "\n".join([*lines, ""]).encode())
