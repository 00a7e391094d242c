import os
import struct
from io import BytesIO

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.pictures import STORED_LIMIT, Picture, read_picture
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from tests.support.table import identity

SECRET = "12 Private Lane"


def saved(image, kind, **options):
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def stored(data):
    return Image.open(BytesIO(read_picture(data).data))


def noise(mode):
    return Image.frombytes(mode, (768, 768), os.urandom(768 * 768 * len(mode)))


def telling_pictures():
    small = Image.new("RGB", (40, 40), "teal")
    exif = Image.Exif()
    text = PngImagePlugin.PngInfo()
    exif.get_ifd(0x8825)[28] = SECRET
    text.add_text("Comment", SECRET)
    yield from (saved(small, kind, exif=exif.tobytes()) for kind in ("JPEG", "PNG", "WEBP", "AVIF"))
    yield saved(small, "JPEG", comment=SECRET)
    yield saved(small, "JPEG", xmp=SECRET.encode())
    yield saved(small, "PNG", pnginfo=text)
    yield from (saved(small, kind) + SECRET.encode() for kind in ("JPEG", "PNG"))


@pytest.mark.parametrize("data", list(telling_pictures()), ids=range(9))
def test_no_metadata_is_kept_or_shared(data):
    assert SECRET.encode() in data
    picture = read_picture(data)
    assert SECRET.encode() not in picture.data + picture.thumbnail + Picture(data, b"").for_sharing().data


def test_a_colour_profile_is_converted():
    """This profile's red and green primaries have changed places."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red = profile.index(b"rXYZ")
    green = profile.index(b"gXYZ")
    struct.pack_into("4s", profile, red, b"gXYZ")
    struct.pack_into("4s", profile, green, b"rXYZ")
    image = stored(saved(Image.new("RGB", (16, 16), (250, 0, 0)), "PNG", icc_profile=bytes(profile)))
    assert image.getpixel((8, 8))[:2] == pytest.approx((0, 250), abs=6)
    assert "icc_profile" not in image.info
    assert stored(saved(Image.new("RGB", (16, 16)), "PNG", icc_profile=b"broken")).size == (16, 16)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_the_worst_picture_is_small_enough_for_a_party_of_100(mode):
    picture = read_picture(saved(noise(mode), "PNG", compress_level=0))
    assert len(picture.data) <= STORED_LIMIT
    assert read_picture(picture.data).data == picture.data
    assert Image.open(BytesIO(picture.data)).has_transparency_data == (mode == "RGBA")
    members = [games()["horror"].create(identity(n), "Ann", 1).but(portrait=picture.hash) for n in range(100)]
    party = Party(id=identity(100), members=tuple(each.id for each in members))
    assert len(read_grit(write_grit(Bundle((party, *members), {picture.hash: picture}))).documents) == 101
