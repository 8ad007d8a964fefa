"""Writes a 1024² picture from a fresh seed. noise.png has any colours, and any other is smooth like a photograph."""

import sys

import numpy as np
from PIL import Image

random = np.random.default_rng()


def octave(side):
    coarse = Image.fromarray(random.integers(0, 256, (side, side, 3), np.uint8))
    return np.asarray(coarse.resize((1024, 1024), Image.BICUBIC)) - 128.0


if sys.argv[1].endswith("noise.png"):
    pixels = octave(1024) + 128
else:
    pixels = sum(octave(4 << step) * 0.6 ** (step + 1) for step in range(7)) + 128
Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(sys.argv[1], compress_level=1)
