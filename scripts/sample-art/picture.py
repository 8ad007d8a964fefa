"""Paints smooth shapes. Points are complex numbers, with y downward."""

import io
from collections.abc import Callable

from PIL import Image

Line = tuple[complex, complex]
Shape = dict[complex, float]


def mixed(first: str, second: str, share: float) -> list[float]:
    share = min(1, max(0, share))
    return [a + (b - a) * share for a, b in zip(bytes.fromhex(first), bytes.fromhex(second))]


def distances(lines: list[Line], reach: float) -> Shape:
    """By pixel, how far it is from the nearest of some lines, for those within reach."""
    found: Shape = {}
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
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels: list[tuple[int, ...]] = [(16, 22, 52, 0)] * (width * height)

    def paint(
        self,
        shape: Shape,
        radius: float,
        top: str,
        bottom: str | None = None,
        shift: complex = 0,
        inside: Callable[[complex], float] | None = None,
    ) -> None:
        """All of `shape`, as `distances` gives it, that is within `radius`, from one colour down to another."""
        rows = [at.imag for at, distance in shape.items() if distance < radius]
        first, height = min(rows), max(rows) - min(rows)
        for at, distance in shape.items():
            cover = min(1, radius + 0.5 - distance, inside(at) if inside else 1)
            place = at + shift
            if cover > 0 and 0 <= place.real < self.width and 0 <= place.imag < self.height:
                index = int(place.imag) * self.width + int(place.real)
                *under, before = self.pixels[index]
                alpha = 255 * cover + before * (1 - cover)
                share = 255 * cover / alpha
                over = mixed(top, bottom or top, (at.imag - first) / height)
                self.pixels[index] = (*(round(a + (b - a) * share) for a, b in zip(under, over)), round(alpha))

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (self.width, self.height))
        image.putdata(self.pixels)
        return image


def png_of(image: Image.Image) -> bytes:
    """With at most 256 colours, which an export packs best."""
    file = io.BytesIO()
    image.quantize(method=Image.Quantize.LIBIMAGEQUANT).save(file, "PNG", optimize=True)
    return file.getvalue()
