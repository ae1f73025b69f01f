"""The drawing surface and colors that every chart shares."""

import io
import threading
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.core.spelling import as_ascii

# Lengths are in points, about a phone screen's own. The picture has several pixels to each, so text stays sharp.
_SCALE = 3
WIDTH, MARGIN = 400, 20
INK, MUTED, PAPER = "#17212f", "#5b6676", "#ffffff"
PALE, BLUE, RUST, GREEN = "#cfe0f5", "#4a86d4", "#b4400e", "#13774a"
_ENCODING = threading.Lock()  # each picture takes three times its own memory meanwhile


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _SCALE)


class Canvas:
    """Drawing in points, with text that always stays inside the margins."""

    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH * _SCALE, height * _SCALE), PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def width(self, text: str, size: int) -> float:
        return self._draw.textlength(text, _font(size)) / _SCALE

    def fit(self, text: str, size: int, room: float = WIDTH - 2 * MARGIN) -> str:
        """Shorten text to the room that it has. The built-in font has no accents, so they are dropped."""
        text = " ".join(as_ascii(text[:120]).split())
        while len(text) > 4 and self.width(text, size) > room:
            text = text.removesuffix("...")[:-1].rstrip(" ,-") + "..."
        return text

    def text(self, x: float, y: float, text: str, size: int, color: str, align: float = 0) -> None:
        """Write text whose middle is at height y. `align` is 0 to start at x, 0.5 to center on it, 1 to end there."""
        width = self.width(text, size)
        left = min(max(x - width * align, MARGIN), WIDTH - MARGIN - width)
        self.box(left - 2, y - size * 0.6, left + width + 2, y + size * 0.6, PAPER)  # clears any line behind it
        self._draw.text((left * _SCALE, y * _SCALE), text, color, _font(size), "lm")

    def box(self, left: float, top: float, right: float, bottom: float, color: str, radius: int = 0) -> None:
        self._draw.rounded_rectangle([round(n * _SCALE) for n in (left, top, right, bottom)], radius * _SCALE, color)

    def line(self, start: tuple[float, float], end: tuple[float, float], color: str, width: float = 1) -> None:
        self._draw.line([n * _SCALE for n in (*start, *end)], color, round(width * _SCALE))

    def png(self) -> bytes:
        png = io.BytesIO()
        with _ENCODING:
            indexed = self.image.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        indexed.save(png, "PNG", compress_level=3)
        return png.getvalue()
