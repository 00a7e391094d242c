"""What is to be printed, and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from gritdesk.files.bundle import Bundle
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.model.documents import Arrangement, Character, Document
from gritdesk_rules.sharing.copies import for_players
from gritdesk_rules.sheet.arrangement import arranged, left_out_by
from gritdesk_rules.sheet.assembly import blank_sheet, sheet_of
from gritdesk_rules.sheet.blocks import Sheet
from gritdesk_rules.sheet.omissions import Omitted, Part, freshened, trimmed


class Layout(StrEnum):
    FULL = "full"
    COMPACT = "compact"
    CARDS = "cards"
    LARGE = "large"
    PHONE = "phone"


@dataclass(frozen=True)
class PrintOptions:
    paper: str = ""  # "a4" or "letter"; by default the locale's
    save_ink: bool = False
    fillable: bool = False
    attach: bool = True
    layout: Layout = Layout.FULL

    @property
    def is_form(self) -> bool:
        return self.fillable or self.layout == Layout.PHONE


@dataclass(frozen=True)
class Contents:
    """What the sheets and the attached files hold."""

    without: frozenset[Part] = frozenset()
    fresh: bool = False
    defaults: Mapping[str, Arrangement] = field(default_factory=dict)  # by game, for characters that have none


EVERYTHING = Contents()


@dataclass(frozen=True)
class PrintJob:
    sheets: tuple[Sheet, ...]
    portraits: Mapping[str, bytes] = field(default_factory=dict)
    bundles: tuple[Bundle, ...] = ()  # with the contents that were chosen
    contents: Contents = EVERYTHING
    attached: tuple[Bundle, ...] = ()  # for a PDF: also without the sections that a character's arrangement leaves out
    unarranged: tuple[Sheet, ...] = ()

    @property
    def warnings(self) -> list[str]:
        return [each for bundle in self.bundles for each in bundle.warnings]


def sheet_prefix(index: int) -> str:
    """Before the names of a sheet's fields, where a PDF has several sheets."""
    return f"sheet{index + 1}." if index else ""


def print_job(
    sources: Sequence[tuple[Bundle, Scene]], members_too: bool = True, contents: Contents = EVERYTHING
) -> PrintJob:
    """Each bundle's sheets as they look in its scene: in the library, a member's sheet knows its party."""
    unarranged: list[Sheet] = []
    sheets: list[Sheet] = []
    for bundle, scene in sources:
        printed = _as_printed(bundle, scene, contents)
        for document in bundle.documents if members_too else [bundle.main]:
            sheet = sheet_of(printed.latest(document), printed, contents.without)
            arrangement = _arrangement(document, contents)
            unarranged.append(sheet)
            sheets.append(arranged(sheet, arrangement) if arrangement else sheet)

    def chosen(document: Document) -> frozenset[str]:
        """Of a member whose sheet is not printed, only what the party's page is worked out from is sent."""
        return contents.without if any(each.document == document.id for each in sheets) else frozenset(Part)

    def not_on_paper(document: Document) -> frozenset[str]:
        return chosen(document) | left_out_by(_arrangement(document, contents) or Arrangement())

    bundles = tuple(_trimmed(bundle, scene, chosen, contents.fresh) for bundle, scene in sources)
    attached = tuple(_trimmed(bundle, scene, not_on_paper, contents.fresh) for bundle, scene in sources)
    portraits = {name: picture.data for bundle in attached for name, picture in bundle.pictures.items()}
    return PrintJob(tuple(sheets), portraits, bundles, contents, attached, tuple(unarranged))


def blank_job(game: str, scene: Scene, contents: Contents = EVERYTHING) -> PrintJob:
    sheet = blank_sheet(scene.games[game], scene, contents.without)
    return PrintJob((arranged(sheet, contents.defaults.get(game, Arrangement())),), contents=contents)


def _arrangement(document: Document, contents: Contents) -> Arrangement | None:
    if not isinstance(document, Character):
        return None
    return document.arrangement or contents.defaults.get(document.game, Arrangement())


def _as_printed(bundle: Bundle, scene: Scene, contents: Contents) -> Scene:
    """A scene that has nothing private for a sheet to show."""
    printed = scene.fork()
    for document in map(scene.latest, (scene.group_of(bundle.main), *bundle.documents)):
        printed.put(for_players(freshened(document, scene) if contents.fresh else document))
    return printed


def _trimmed(bundle: Bundle, scene: Scene, without: Callable[[Document], frozenset[str]], fresh: bool) -> Bundle:
    omitted = {}
    for document in bundle.documents:
        earlier = bundle.omitted.get(document.id, Omitted())
        omitted[document.id] = Omitted(earlier.without | without(document), earlier.fresh or fresh)
    documents = tuple(for_players(trimmed(each, omitted[each.id], scene)) for each in bundle.documents)
    pictures = {each.portrait: bundle.pictures[each.portrait] for each in documents if each.portrait in bundle.pictures}
    omitted = {identity: each for identity, each in omitted.items() if each != Omitted()}
    return replace(bundle, documents=documents, pictures=pictures, omitted=omitted)
