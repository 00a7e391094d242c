"""The .grit files that a printed sheet carries."""

import logging
from io import BytesIO
from typing import Any

from gritdesk.files.disk import MEGABYTE
from gritdesk.files.grit import SUFFIX
from gritdesk.files.text import SIZE_LIMIT
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr

PDF_LIMIT = 200 * MEGABYTE
MARKS_NOTICE = tr("It is as it was exported: marks made in a PDF reader are not included.")
_MOST_ATTACHMENTS = 200


def is_grit(attachment: Any) -> bool:
    """poppler's pdfunite empties the name in the PDF's list, and leaves the file's own."""
    return any((name or "").lower().endswith(SUFFIX) for name in (attachment.name, attachment.alternative_name))


def attached_files(pdf: bytes) -> list[bytes]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    found: list[bytes] = []
    try:
        reader = PdfReader(BytesIO(pdf))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Refusal(tr("this PDF is locked with a password"))
        for each in reader.attachment_list:
            if is_grit(each):
                found.append(each.content)
                if len(found[-1]) > SIZE_LIMIT or len(found) > _MOST_ATTACHMENTS:
                    raise Refusal(
                        tr("what this PDF carries is over the limit of {limit} MB", limit=SIZE_LIMIT // MEGABYTE)
                    )
    except Refusal:
        raise
    except (DependencyError, NotImplementedError) as error:  # AES, or a certificate
        raise Refusal(tr("this PDF is encrypted; save a copy without protection, and import that")) from error
    except Exception as error:  # pypdf raises many kinds for a broken file
        raise Refusal(tr("this PDF is damaged, or cut short")) from error
    if not found:
        raise Refusal(
            tr(
                "this PDF carries no character; only one that GritDesk saved with the file attached does, and "
                "joining, flattening or printing it to a new PDF can drop that file"
            )
        )
    return found
