"""The `file_origin` key of a document in a file: the version that it came from."""

from dataclasses import dataclass
from functools import cached_property

from gritdesk_rules.compare.layout import cells_of
from gritdesk_rules.compare.origin import Cells, History, changed_cells
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Document

KEY = "file_origin"
FIRST_VERSION = 3  # of the format
DEPTH = 30  # stamps a cell; a copy that is further behind shows a clash, and loses nothing


@dataclass(frozen=True)
class Origin:
    """Its history is worked out only when it is needed, since most files are only shown or printed."""

    recorded: History | None  # None for a file that has none, as those of formats 1 and 2
    document: Document | None = None  # as it was read, which may have been edited since it was recorded
    known: tuple[Document, Cells] | None = None  # a version whose cells need not be worked out again

    @cached_property
    def history(self) -> History:
        cells = cells_of(self.document, games()) if self.document else {}
        if not self.recorded:
            return History.beginning_with(cells)
        return self.recorded.advanced(cells) if self.document else self.recorded

    def with_edit(self, before: Document, after: Document) -> "Origin":
        cells = cells_of(after, games())
        return Origin(self.history.advanced(cells, only=changed_cells(cells_of(before, games()), cells)))

    def for_file(self, written: Document, depth: int = DEPTH) -> History:
        """Whatever is `written` differently from this version is recorded as left out or freshened."""
        cells = self.known[1] if self.known and self.known[0] == written else cells_of(written, games())
        return self.history.for_file(cells, depth)
