"""Portraits: any common picture in; an upright, small one in sRGB and without metadata out."""

import hashlib
import re
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from gritdesk.files.disk import MEGABYTE, about, read_bytes
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
READABLE_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")
_OTHER_SUFFIXES = ".heic .heif .jxl .jp2 .svg .psd .xcf .kra .ico .tga .pcx .ppm .dds .exr .dng .cr2 .cr3 .nef .arw"
SUFFIXES = (*READABLE_SUFFIXES, *_OTHER_SUFFIXES.split())  # all that a user means as a picture
PIXEL_LIMIT = 100_000_000
FILE_LIMIT = 400 * MEGABYTE  # an uncompressed picture at the pixel limit
LONGEST_SIDE = 768
STORED_LIMIT = 120_000  # bytes, so that a party of 100 with portraits fits in a .grit file
THUMBNAIL_SIDE = 96  # the shorter one; it is cropped where it is shown
_PLAIN_JPEG_SEGMENTS = (0xC0, 0xC4, 0xDB)  # frame, Huffman tables, quantization tables
_PLAIN_PNG_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


@dataclass(frozen=True)
class Picture:
    data: bytes  # JPEG, or PNG where it has transparency
    thumbnail: bytes

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:32]

    def for_sharing(self) -> "Picture":
        """A library made by 0.1 may hold a large picture, or one that says where it was taken."""
        return self if _is_plain(self.data) else read_picture(self.data)


def load_picture(path: Path) -> Picture:
    with about(path):
        return read_picture(read_bytes(path, FILE_LIMIT))


def read_picture(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    too_large = tr("the picture is over the limit of {count} megapixels", count=PIXEL_LIMIT // 1_000_000)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            source = Image.open(BytesIO(data), formats=FORMATS)
            if source.width * source.height > PIXEL_LIMIT:
                raise Refusal(too_large)
            # What is already as we would store it keeps its bytes, so export and import change nothing.
            ready = source.mode in ("RGB", "RGBA", "P") and max(source.size) <= LONGEST_SIDE and _is_plain(data)
            source.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            image = _small_and_in_srgb(ImageOps.exif_transpose(source))
    except Image.DecompressionBombError:
        raise Refusal(too_large) from None
    except Refusal:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds for a broken file
        raise Refusal(tr("the picture is broken, or is not a JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF")) from error
    thumbnail = _scaled(image, min(1, THUMBNAIL_SIDE / min(image.size)))
    return Picture(data if ready else _compact(image), _compact(thumbnail))


def _is_plain(data: bytes) -> bool:
    """Small, and holding nothing but its pixels."""
    return len(data) <= STORED_LIMIT and (_is_plain_png(data) if data.startswith(b"\x89PNG") else _is_plain_jpeg(data))


def _is_plain_png(data: bytes) -> bool:
    place = 8
    while data[place + 4 : place + 8] in _PLAIN_PNG_CHUNKS:
        place += 12 + int.from_bytes(data[place : place + 4])
    return place == len(data)


def _is_plain_jpeg(data: bytes) -> bool:
    if not data.startswith(b"\xff\xd8\xff\xe0\x00\x10JFIF"):
        return False
    place = 20
    while place + 1 < len(data) and data[place + 1] in _PLAIN_JPEG_SEGMENTS:
        place += 2 + int.from_bytes(data[place + 2 : place + 4])
    return re.findall(rb"\xff[^\x00]", data[place:]) == [b"\xff\xda", b"\xff\xd9"] and data.endswith(b"\xff\xd9")


def _small_and_in_srgb(image: "Image") -> "Image":
    from PIL import ImageCms

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data or image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255 else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # a broken profile is no reason to refuse the picture
            srgb = ImageCms.createProfile("sRGB")
            output = "RGBA" if image.mode == "RGBA" else "RGB"
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=output) or image
    return image.convert(mode)


def _scaled(image: "Image", factor: float) -> "Image":
    from PIL.Image import Resampling

    return image.resize((max(1, round(image.width * factor)), max(1, round(image.height * factor))), Resampling.LANCZOS)


def _compact(image: "Image") -> bytes:
    """The best that fits: first with less quality or fewer colours, then smaller."""
    image.info.clear()
    for attempt in range(3):
        output = BytesIO()
        if image.mode == "RGBA":
            (image.quantize() if attempt else image).save(output, "PNG")
        else:
            image.save(output, "JPEG", quality=88 - 10 * attempt, optimize=True)
        if output.tell() <= STORED_LIMIT:
            return output.getvalue()
        if attempt and image.mode == "RGBA":
            break
    return _compact(_scaled(image, 0.8))
