"""Portraits: any common picture in, an upright and small one out."""

import hashlib
import warnings
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from gritdesk.files.disk import MEGABYTE, about, read_bytes
from gritdesk_rules.core.errors import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")
PIXEL_LIMIT = 100_000_000
FILE_LIMIT = 400 * MEGABYTE  # an uncompressed picture at the pixel limit
LONGEST_SIDE = 768
THUMBNAIL_SIDE = 96
_TOO_LARGE = f"the picture is over the limit of {PIXEL_LIMIT // 1_000_000} megapixels"


@dataclass(frozen=True)
class Picture:
    data: bytes  # JPEG, or PNG where it has transparency
    thumbnail: bytes

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:32]


def load_picture(path: Path) -> Picture:
    with about(path):
        return read_picture(read_bytes(path, FILE_LIMIT))


def read_picture(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            source = Image.open(BytesIO(data), formats=FORMATS)
            if source.width * source.height > PIXEL_LIMIT:
                raise Refusal(_TOO_LARGE)
            # What is already as we would store it keeps its bytes, so export and import change nothing.
            ready = source.format in ("JPEG", "PNG") and source.mode in ("RGB", "RGBA") and not source.getexif()
            ready = ready and max(source.size) <= LONGEST_SIDE and len(data) <= 3 * MEGABYTE
            source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            image = _in_colour(ImageOps.exif_transpose(source))
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except Image.DecompressionBombError:
        raise Refusal(_TOO_LARGE) from None
    except Refusal:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds for a broken file
        raise Refusal("the picture is broken, or is not a JPEG, PNG, WebP, GIF, BMP or TIFF") from error
    # Faces are usually above the middle.
    thumbnail = ImageOps.fit(image, (THUMBNAIL_SIDE, THUMBNAIL_SIDE), centering=(0.5, 0.25))
    return Picture(data if ready else _encoded(image), _encoded(thumbnail))


def _in_colour(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _encoded(image: "Image") -> bytes:
    image.info.clear()
    output = BytesIO()
    if image.mode == "RGBA":
        image.save(output, "PNG")
    else:
        image.save(output, "JPEG", quality=88)
    return output.getvalue()
