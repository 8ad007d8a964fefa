"""Paints smooth shapes, and reads and writes PNG files. Points are complex numbers, with y downward."""

import struct
import zlib
from collections import Counter


def mixed(first, second, share):
    share = min(1, max(0, share))
    return [a + (b - a) * share for a, b in zip(bytes.fromhex(first), bytes.fromhex(second))]


def distances(lines, reach):
    """By pixel, how far it is from the nearest of some lines, for those within reach."""
    found = {}
    for start, end in lines:
        step = end - start or 0.001
        for y in range(int(min(start.imag, end.imag) - reach), int(max(start.imag, end.imag) + reach) + 2):
            for x in range(int(min(start.real, end.real) - reach), int(max(start.real, end.real) + reach) + 2):
                at = complex(x, y)
                distance = abs(at - start - step * min(1, max(0, ((at - start) / step).real)))
                if distance < found.get(at, reach + 1):
                    found[at] = distance
    return found


class Picture:
    def __init__(self, width, height, pixels=None):
        self.width, self.height = width, height
        self.pixels = pixels or [(16, 22, 52, 0)] * (width * height)

    def paint(self, shape, radius, top, bottom=None, shift=0, inside=None):
        """All of `shape`, as `distances` gives it, that is within `radius`, from one colour down to another."""
        rows = [at.imag for at, distance in shape.items() if distance < radius]
        first, height = min(rows), max(rows) - min(rows)
        for at, distance in shape.items():
            cover = min(1, radius + 0.5 - distance, inside(at) if inside else 1)
            place = at + shift
            if cover > 0 and 0 <= place.real < self.width and 0 <= place.imag < self.height:
                index = int(place.imag) * self.width + int(place.real)
                *under, alpha = self.pixels[index]
                alpha = 255 * cover + alpha * (1 - cover)
                share = 255 * cover / alpha
                over = mixed(top, bottom or top, (at.imag - first) / height)
                self.pixels[index] = (*(round(a + (b - a) * share) for a, b in zip(under, over)), round(alpha))

    def cropped(self, left, top, width, height):
        starts = [(top + y) * self.width + left for y in range(height)]
        return Picture(width, height, [pixel for start in starts for pixel in self.pixels[start : start + width]])

    @staticmethod
    def read(data):
        """Of a file with 8 bits of red, green, blue and perhaps alpha."""
        width, height, _, sort = struct.unpack_from(">IIBB", data, 16)
        size = {2: 3, 6: 4}[sort]
        packed, at = b"", 8
        while at < len(data):
            length, tag = struct.unpack_from(">I4s", data, at)
            packed += data[at + 8 : at + 8 + length] if tag == b"IDAT" else b""
            at += 12 + length
        raw, stride = zlib.decompress(packed), width * size + 1
        pixels, above = [], bytearray(size + width * size)
        for y in range(height):
            row = bytearray(size) + raw[y * stride + 1 : (y + 1) * stride]
            predict = PREDICTORS[raw[y * stride]]
            for x in range(size, len(row)):
                row[x] = (row[x] + predict(row[x - size], above[x], above[x - size])) & 255
            pixels += zip(row[size::size], row[size + 1 :: size], row[size + 2 :: size], [255] * width)
            above = row
        return Picture(width, height, pixels)

    def png(self):
        """With at most 256 colours, which an export packs best."""
        boxes = boxes_of(Counter(self.pixels))
        number = {colour: index for index, box in enumerate(boxes) for colour, _ in box}
        palette = [bytes(map(round, mean_of(box))) for box in boxes]
        indices = bytes(number[pixel] for pixel in self.pixels)
        rows = b"".join(b"\0" + indices[y * self.width : (y + 1) * self.width] for y in range(self.height))
        chunks = [
            b"IHDR" + struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0),
            b"PLTE" + b"".join(colour[:3] for colour in palette),
            b"tRNS" + bytes(colour[3] for colour in palette),
            b"IDAT" + zlib.compress(rows, 9),
            b"IEND",
        ]
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
        )


PREDICTORS = [
    lambda left, up, corner: 0,
    lambda left, up, corner: left,
    lambda left, up, corner: up,
    lambda left, up, corner: (left + up) // 2,
    lambda left, up, corner: min((left, up, corner), key=lambda each: abs(left + up - corner - each)),
]


def mean_of(box):
    total = sum(count for _, count in box)
    return [sum(colour[channel] * count for colour, count in box) / total for channel in range(4)]


def boxes_of(counts):
    """Sorts colours into boxes, halving the one with the largest error each time."""

    def rated(box):
        mean = mean_of(box)
        errors = [sum((colour[at] - mean[at]) ** 2 * count**1.2 for colour, count in box) for at in range(4)]
        channel = errors.index(max(errors))
        return max(errors), channel, mean[channel], box

    boxes = [rated(list(counts.items()))]
    while len(boxes) < 256 and len(max(boxes)[3]) > 1:
        boxes.sort(key=lambda entry: entry[0])
        _, channel, middle, box = boxes.pop()
        boxes += [rated([entry for entry in box if (entry[0][channel] > middle) == side]) for side in (False, True)]
    return [entry[3] for entry in boxes]
