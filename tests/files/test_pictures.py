import io

import pytest
from PIL import ExifTags, Image

from bot.errors import Refusal
from bot.files.pictures import shrunk


def picture(size=(64, 64), kind="PNG", mode="RGB", colour="teal", **options):
    packed = io.BytesIO()
    Image.new(mode, size, colour).save(packed, kind, **options)
    return packed.getvalue()


def test_a_photo_is_made_small_and_upright_and_tells_nothing_of_its_camera():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Cameraworks"

    content = shrunk(picture((8_000, 4_000), "JPEG", exif=exif))

    assert Image.open(io.BytesIO(content)).size == (256, 512)
    assert b"Cameraworks" not in content


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_transparency_is_kept(kind):
    content = shrunk(picture(kind=kind, mode="RGBA", colour=(0, 0, 0, 0)))

    assert Image.open(io.BytesIO(content)).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    "content", [b"", b"<svg/>", picture()[:60], picture(kind="TIFF")], ids=range(4)
)
def test_anything_else_is_refused(content):
    with pytest.raises(Refusal, match="picture-unreadable"):
        shrunk(content)


@pytest.mark.parametrize("side", [6_000, 15_000])
def test_a_small_file_of_many_pixels_is_refused(side):
    with pytest.raises(Refusal, match="picture-too-many-pixels"):
        shrunk(picture((side, side), mode="1", colour=0))
