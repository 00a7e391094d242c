"""From a document as any GritDesk stored it, in a file, an archive or the library, to one of today.

A step takes the plain data of one format and gives that of the next. It never calls today's models, so it goes on
working as they change, and a released step is never edited. What is stored is upgraded each time it is read, so a step
must always give the same result: no random ids, no clock and no translated text.
"""

from collections.abc import Callable

from gritdesk.files.migrations import format_2, format_3
from gritdesk.files.migrations.plain import Data
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Document
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.spelling import reading_a_file
from gritdesk_rules.model.validation import read_document
from gritdesk_rules.text.language import tr

STEPS: list[Callable[[str, Data], Data]] = [format_2.upgrade, format_3.upgrade]
VERSION = len(STEPS) + 1


def upgraded(kind: str, data: Data, version: int) -> Data:
    try:
        for step in STEPS[version - 1 :]:
            data = step(kind, data)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refusal(tr("a value is missing, or is of the wrong kind")) from error
    return data


def read_upgraded(kind: str, data: Data, version: int) -> Document:
    """For a file, which a person may have edited."""
    data = upgraded(kind, data, version)
    with reading_a_file():
        return read_document(kind, data, games())
