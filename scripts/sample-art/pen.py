"""Reads letters.txt. A stroke is a list of pieces, each a start, a control point and an end."""

import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

Piece = tuple[complex, complex, complex]
Stroke = list[Piece]
Letters = dict[str, list[Stroke]]

# By combining character: its strokes about the middle of a letter's top.
ACCENTS = {
    "\u0300": "-5,22 3,15",
    "\u0301": "-3,15 5,22",
    "\u0302": "-9,15 0,22 9,15",
    "\u0303": "-12,16 ~-6,24 0,19 ~6,14 12,22",
    "\u0306": "-10,22 ~0,10 10,22",
    "\u0308": "-9,18; 9,18",
    "\u030c": "-9,22 0,15 9,22",
}


def read_stroke(text: str) -> Stroke:
    """Points are complex numbers. A dot is one piece of no length."""
    pieces: Stroke = []
    last: complex | None = None
    control: complex | None = None
    for word in text.split():
        x, y = map(float, word.lstrip("~").split(","))
        point = complex(x, y)
        if word.startswith("~"):
            control = point
            continue
        if last is not None:
            pieces.append((last, (last + point) / 2 if control is None else control, point))
        last, control = point, None
    return pieces or [(point, point, point)]


def mapped(strokes: Iterable[Stroke], change: Callable[[complex], complex]) -> list[Stroke]:
    return [[(change(start), change(control), change(end)) for start, control, end in stroke] for stroke in strokes]


def along(piece: Piece, share: float) -> complex:
    start, control, end = piece
    return start * (1 - share) ** 2 + 2 * control * share * (1 - share) + end * share**2


def width_of(strokes: list[Stroke]) -> float:
    return max((piece[end].real for stroke in strokes for piece in stroke for end in (0, 2)), default=0)


def read_letters() -> Letters:
    letters: Letters = {}
    for line in Path(__file__).with_name("letters.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("--"):
            continue
        characters, drawing = line.split(" ", 1)
        strokes: list[Stroke] = []
        for text in map(str.strip, drawing.split(";")):
            if text[0] == "@":
                strokes += letters[text[1]]
            elif text[0] == "<":
                strokes += mapped(letters[text[1]], lambda at: complex(at.real * 0.8, at.imag * 42 / 62))
            else:
                strokes.append(read_stroke(text))
        letters.update(dict.fromkeys(characters, strokes))

    for character in map(chr, [*range(0xC0, 0x180), *range(0x400, 0x460)]):
        base, accent = list(unicodedata.normalize("NFD", character).ljust(2)[:2])
        if base in letters and accent in ACCENTS and base not in "dhjlt":
            body = letters["ı" if base in "iі" else base]
            top = complex(width_of(body) / 2, 60 if base.isupper() else 42)
            letters[character] = body + mapped(map(read_stroke, ACCENTS[accent].split(";")), lambda at: at + top)
    return letters
