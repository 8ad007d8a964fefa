"""The font: the paths of the sample's pen, broken into straight strokes and written with a broad nib."""

import cmath
from collections.abc import Iterator

from files import write_bytes
from pen import Stroke, along, read_letters, read_stroke
from truetype import Contour, font_of

PATH = "fonts/nightbell.ttf"
# Clockwise, about the pen's point.
NIB = [corner * cmath.rect(1, 0.6) for corner in (-7 + 2.1j, 7 + 2.1j, 7 - 2.1j, -7 - 2.1j)]
# Letters that a scribe would make in another way.
GOTHIC = {
    "aа": "4,36 14,42 27,35 27,5 32,0; 27,25 0,16 0,7 9,0 27,9",
    "b": "0,65 0,6 12,0 27,9 27,34 16,42 0,33", "cс": "25,36 15,42 0,33 0,7 12,0 25,7",
    "d": "4,63 27,42 27,9 12,0 0,7 0,33 18,44", "eе": "0,18 26,29 15,42 0,33 0,7 12,0 25,7",
    "g": "27,36 15,42 0,33 0,9 10,2 27,11; 27,40 27,-10 13,-19 1,-13", "h": "0,65 0,0; 0,32 17,42 27,34 27,5 32,0",
    "iі": "0,42 5,37 5,5 10,0; 4,61", "l": "7,66 0,60 0,6 8,0", "oо": "0,33 15,42 28,34 28,9 13,0 0,7 0,33",
    "m": "0,42 4,37 4,0; 4,33 18,42 26,35 26,0; 26,33 40,42 48,35 48,5 53,0",
    "n": "0,42 4,37 4,0; 4,32 20,42 30,34 30,5 35,0", "pр": "0,42 4,37 4,-19; 4,32 20,42 31,34 31,9 17,0 4,6",
    "r": "0,42 4,37 4,5 9,0; 4,31 17,42 24,37", "s": "25,37 14,42 1,34 1,26 25,17 25,8 12,0 0,5",
    "t": "7,56 7,6 14,0 22,5; 0,41 21,41", "u": "0,42 4,37 4,7 13,0 30,10; 30,42 30,5 35,0",
    "N": "0,0 6,6 6,56 0,62; 6,60 40,2 40,56 47,62", "T": "0,56 8,62 38,60 45,64; 22,61 22,7 30,0",
}


def hull(points: list[complex]) -> list[complex]:
    """Clockwise."""
    def chain(ordered: list[complex]) -> list[complex]:
        kept: list[complex] = []
        for point in ordered:
            while len(kept) > 1 and ((kept[-1] - kept[-2]).conjugate() * (point - kept[-2])).imag >= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    return chain(ordered) + chain(ordered[::-1])


def broad_nib(strokes: list[Stroke]) -> Iterator[Contour]:
    for start, control, end in (piece for stroke in strokes for piece in stroke):
        is_straight = abs(control - (start + end) / 2) < 0.01
        path = [start, end] if is_straight else [start, along((start, control, end), 0.5), end]
        if start == end:
            path = [start - 2 + 3j, start + 2 - 3j]
        for first, second in zip(path, path[1:]):
            yield [(point, True) for point in hull([place + corner for place in (first, second) for corner in NIB])]


def make() -> None:
    letters = read_letters()
    for characters, drawing in GOTHIC.items():
        letters.update(dict.fromkeys(characters, [read_stroke(text) for text in drawing.split(";")]))
    write_bytes(PATH, font_of(letters, "Nightbell", broad_nib))
