"""Draws the programs' icons into resources/icons, and packs them for Windows and macOS."""

import math
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

ROOT = Path(__file__).resolve().parent.parent
SIDE = 1024
SIZES = (16, 24, 32, 48, 64, 128, 256)
Colour = tuple[int, int, int]
BLUE: Colour = (86, 196, 255)
VIOLET: Colour = (170, 130, 255)
PINK: Colour = (255, 96, 190)


def polygon(sides: int, x: float, radius: float, turn: float) -> list[tuple[float, float]]:
    angles = [turn + 2 * math.pi * corner / sides for corner in range(sides + 2)]
    return [(SIDE * (x + radius * math.cos(angle)), SIDE * (0.5 + radius * math.sin(angle))) for angle in angles]


def emblem(plays: bool) -> Image.Image:
    """A tunnel that bends away; for the player, with the Tri flying into it."""
    light = Image.new("RGB", (SIDE, SIDE))
    pen = ImageDraw.Draw(light)
    pen.line(polygon(6, 0.5, 0.36, math.pi / 6), PINK if plays else BLUE, 58, joint="curve")
    if plays:
        pen.polygon(polygon(3, 0.485, 0.2, 0), (255, 255, 255))
    else:
        pen.line(polygon(6, 0.545, 0.2, math.pi / 6 + 0.16), VIOLET, 46, joint="curve")
        pen.polygon(polygon(6, 0.575, 0.085, math.pi / 6 + 0.32), PINK)
    glow = light.filter(ImageFilter.GaussianBlur(44))
    picture = ImageChops.lighter(ImageChops.screen(Image.new("RGB", (SIDE, SIDE), (15, 16, 34)), glow), light)
    outline = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(outline).rounded_rectangle((24, 24, SIDE - 24, SIDE - 24), 220, 255)
    picture.putalpha(outline)
    return picture


def main() -> None:
    for name in ("throughline", "throughline-play"):
        picture = emblem(name.endswith("play"))
        for size in SIZES:
            picture.resize((size, size), Image.LANCZOS).save(ROOT / f"resources/icons/{name}-{size}.png", optimize=True)
        picture.save(ROOT / f"packaging/windows/{name}.ico", sizes=[(size, size) for size in SIZES])
    emblem(False).save(ROOT / "packaging/macos/throughline.icns")


if __name__ == "__main__":
    main()
