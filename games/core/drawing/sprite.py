"""A small picture that is drawn once and pasted often."""

import zlib

from PIL import Image

_VISIBLE = [0] * 40 + [255] * 216


def indexed(image: Image.Image, colours: Image.Image) -> Image.Image:
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    return rgb.quantize(palette=colours, dither=Image.Dither.NONE)


class Sprite:
    """Its colours are kept packed, since they are needed again only on a new ground."""

    def __init__(self, image: Image.Image) -> None:
        self.width, self.height = image.size
        left, top, *_ = drawn = image.getbbox() or (0, 0, 1, 1)
        self.margin, image = (left, top), image.crop(drawn)
        self.packed = zlib.compress(image.tobytes(), 1)
        alpha = image.getchannel("A")
        self.visible = alpha.point(_VISIBLE, "1")
        self.soft = any(alpha.histogram()[1:255])
        """Whether some of it lets the ground show through."""
        self._on_ground: dict[tuple[bytes, int], Image.Image] = {}

    def indexes(self, colours: Image.Image, entries: bytes, ground: int) -> Image.Image:
        """Its pixels in this palette, which has these entries, where it lies on the entry `ground`."""
        if (entries, ground) not in self._on_ground:
            image = Image.frombytes("RGBA", self.visible.size, zlib.decompress(self.packed))
            matted = Image.new("RGB", image.size, tuple(entries[3 * ground : 3 * ground + 3]))
            matted.paste(image, mask=image)
            self._on_ground[entries, ground] = indexed(matted, colours)
        return self._on_ground[entries, ground]
