"""Writes the pen's letters as a TrueType font."""

import cmath
import math
import struct
from collections.abc import Callable, Iterator

from pen import Letters, Stroke, along, width_of

# Each point says whether it is on the curve.
Contour = list[tuple[complex, bool]]
Nib = Callable[[list[Stroke]], Iterator[Contour]]

# In the pen's units, of which an em has 100.
RADIUS = 5.2
SIDE = 4.4
SPACE = 27
SCALE = 10


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def smooth_runs(stroke: Stroke) -> list[Stroke]:
    """Cuts a stroke at its corners, and its curves in half, so that each piece bends little."""
    runs: list[Stroke] = []
    for start, control, end in stroke:
        if not runs or abs(cmath.phase((control - start) / (runs[-1][-1][2] - runs[-1][-1][1]))) > 0.02:
            runs.append([])
        middle = along((start, control, end), 0.5)
        is_straight = abs(middle - (start + end) / 2) < 0.01
        halves = [(start, (start + control) / 2, middle), (middle, (control + end) / 2, end)]
        runs[-1] += [(start, control, end)] if is_straight else halves
    return runs


def round_end(centre: complex, heading: complex) -> Contour:
    """Clockwise, from the left side to the right."""
    reach = RADIUS / math.cos(math.pi / 8)
    return [(centre + heading * cmath.rect(reach, math.pi * eighths / 8), False) for eighths in (3, 1, -1, -3)]


def left_side(run: Stroke) -> Contour:
    points = [(run[0][0] + 1j * RADIUS * unit(run[0][1] - run[0][0]), True)]
    for start, control, end in run:
        first, second = unit(control - start), unit(end - control)
        if abs(first - second) > 0.001:
            points.append((control + 2j * RADIUS * (first + second) / abs(first + second) ** 2, False))
        points.append((end + 1j * RADIUS * second, True))
    return points + round_end(end, second)


def contours_of(strokes: list[Stroke]) -> Iterator[Contour]:
    for stroke in strokes:
        start, control, _ = stroke[0]
        if start == control:
            yield [(start + cmath.rect(RADIUS * 1.35, -math.pi * step / 4), False) for step in range(8)]
            continue
        for run in smooth_runs(stroke):
            yield left_side(run) + left_side([(last, middle, first) for first, middle, last in reversed(run)])


def glyph_of(strokes: list[Stroke], nib: Nib) -> tuple[bytes, int, int]:
    """Its bytes, its advance and its left edge."""
    points: Contour = []
    ends = []
    for contour in nib(strokes):
        points += [((at + complex(SIDE + RADIUS, RADIUS - 0.5)) * SCALE, is_on) for at, is_on in contour]
        ends.append(len(points) - 1)
    if not points:
        return b"", SPACE * SCALE, 0
    xs, ys = [round(at.real) for at, _ in points], [round(at.imag) for at, _ in points]
    flags = bytearray(is_on for _, is_on in points)
    flags[0] |= 0x40  # The contours overlap.
    steps = [now - before for axis in (xs, ys) for before, now in zip([0] + axis, axis)]
    data = shorts(len(ends), min(xs), min(ys), max(xs), max(ys), *ends, 0) + flags + shorts(*steps)
    return padded(data), round((width_of(strokes) + 2 * (SIDE + RADIUS)) * SCALE), min(xs)


def shorts(*numbers: int) -> bytes:
    return b"".join(struct.pack(">H", number & 0xFFFF) for number in numbers)


def longs(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}I", *numbers)


def padded(data: bytes | bytearray) -> bytes:
    return bytes(data) + bytes(-len(data) % 4)


def checksum(data: bytes | bytearray) -> int:
    return sum(int(number) for (number,) in struct.iter_unpack(">I", padded(data))) & 0xFFFFFFFF


def search_fields(count: int, size: int) -> tuple[int, int, int]:
    power = count.bit_length() - 1
    return size << power, power, size * count - (size << power)


def character_map(numbers: dict[int, int]) -> bytes:
    codes = sorted(numbers) + [0xFFFF]
    deltas = [numbers.get(code, 0) - code for code in codes]
    body = shorts(0, 2 * len(codes), *search_fields(len(codes), 2), *codes, 0, *codes, *deltas, *[0] * len(codes))
    return shorts(0, 1, 3, 1) + longs(12) + shorts(4, len(body) + 4) + body


def name_table(name: str) -> bytes:
    texts = {1: name, 2: "Regular", 4: name, 6: name.replace(" ", "")}
    records, storage = b"", b""
    for number, text in texts.items():
        records += shorts(3, 1, 0x409, number, 2 * len(text), len(storage))
        storage += text.encode("utf-16-be")
    return shorts(0, len(texts), 6 + len(records)) + records + storage


def font_of(letters: Letters, name: str, nib: Nib = contours_of) -> bytes:
    glyphs, numbers = [glyph_of(letters["\ufffd"], nib)], {}
    for character in [*letters, " ", "\xa0"]:
        glyph = glyph_of(letters.get(character, []), nib)
        glyphs += [] if glyph in glyphs else [glyph]
        numbers[ord(character)] = glyphs.index(glyph)
    places = [sum(len(glyph[0]) for glyph in glyphs[:count]) for count in range(len(glyphs) + 1)]
    widest = max(glyph[1] for glyph in glyphs)
    tables = {
        b"cmap": character_map(numbers),
        b"glyf": b"".join(glyph[0] for glyph in glyphs),
        b"head": longs(0x10000, 0x10000, 0, 0x5F0F3CF5)
        + shorts(3, 100 * SCALE, *[0] * 8, -100, -250, widest, 950, 0, 8, 2, 1, 0),
        b"hhea": longs(0x10000) + shorts(900, -250, 0, widest, -100, -100, widest, 1, *[0] * 7, len(glyphs)),
        b"hmtx": b"".join(shorts(*glyph[1:]) for glyph in glyphs),
        b"loca": longs(*places),
        b"maxp": longs(0x10000) + shorts(len(glyphs), 256, 32, 0, 0, 2, *[0] * 8),
        b"name": name_table(name),
        b"post": longs(0x30000, *[0] * 7),
    }
    directory, body, starts = longs(0x10000) + shorts(len(tables), *search_fields(len(tables), 16)), b"", {}
    for tag, table in tables.items():
        starts[tag] = 12 + 16 * len(tables) + len(body)
        directory += tag + longs(checksum(table), starts[tag], len(table))
        body += padded(table)
    font = bytearray(directory + body)
    struct.pack_into(">I", font, starts[b"head"] + 8, (0xB1B0AFBA - checksum(font)) & 0xFFFFFFFF)
    return bytes(font)
