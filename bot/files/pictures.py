"""An uploaded picture, made small and plain."""

import io

from PIL import Image, ImageOps

from bot import limits
from bot.errors import Refusal

SIDE = 512
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def shrunk(content: bytes) -> bytes:
    """A still WebP, upright, and without the metadata that says where a photo was taken."""
    too_large = Refusal("picture-too-many-pixels", megapixels=limits.PICTURE_PIXELS // 10**6)
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            image.draft(None, (SIDE, SIDE))  # a JPEG need not be decoded at its full size
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            small = image.convert("RGBA")
            small.thumbnail((SIDE, SIDE))
            ImageOps.exif_transpose(small, in_place=True)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("picture-unreadable") from None
    packed = io.BytesIO()
    small.save(packed, "WEBP", quality=80)
    return packed.getvalue()
