"""Every command, declared once. The menus, the library's menu, the shortcut list and the palette all read this.

It loads neither pydantic nor the games, since the menu bar is there before they are.
"""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from gritdesk_rules.text.language import tr

if TYPE_CHECKING:
    from gritdesk_rules.model.documents import Document


class Command(StrEnum):
    NEW_CHARACTER = auto()
    NEW_PARTY = auto()
    CONVENTION_KIT = auto()
    ADD_SAMPLES = auto()
    NEW_WINDOW = auto()
    IMPORT = auto()
    EXPORT = auto()
    EXPORT_LOG = auto()
    EXPORT_LIBRARY = auto()
    SEND_TO_PLAYERS = auto()
    EXPORT_CAMPAIGN = auto()
    COPY_CODE = auto()
    PASTE_CODE = auto()
    COPY_STAT_BLOCK = auto()
    COPY_ROLL = auto()
    BACKUPS = auto()
    PACKS = auto()
    BLANK_SHEET = auto()
    PRINT = auto()
    CLOSE_WINDOW = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    PALETTE = auto()
    FIND = auto()
    RENAME = auto()
    DUPLICATE = auto()
    VERSIONS = auto()
    MOVE_TO = auto()
    RETIRE = auto()
    RETURN_TO_PLAY = auto()
    MOVE_TO_BIN = auto()
    RESTORE_FROM_BIN = auto()
    ROLL = auto()
    TAKE_DAMAGE = auto()
    REST = auto()
    NEXT_TURN = auto()
    OFFERS = auto()
    FREE_ROLL = auto()
    SWITCH_DICE = auto()
    TOGGLE_LIBRARY = auto()
    TOGGLE_LOG = auto()
    MANUAL = auto()
    GAME_RULES = auto()
    SHORTCUTS = auto()
    ABOUT = auto()


def _always(document: "Document | None") -> str:
    return ""


def _needs_document(document: "Document | None") -> str:
    return "" if document else tr("Open a character or party first.")


def _needs_party(document: "Document | None") -> str:
    return "" if document and document.kind == "party" else tr("Open a party first.")


def _outside_the_bin(document: "Document | None") -> str:
    return tr("It is in the bin.") if document and document.binned else _needs_document(document)


def _in_the_bin(document: "Document | None") -> str:
    return tr("It is not in the bin.") if document and not document.binned else _needs_document(document)


def _in_play(document: "Document | None") -> str:
    if document and document.kind != "character":
        return tr("Only a character can retire.")
    return tr("They have retired.") if getattr(document, "retired", False) else _outside_the_bin(document)


def _can_join_a_party(document: "Document | None") -> str:
    if document and document.kind != "character":
        return tr("Only a character can move to a party.")
    return _outside_the_bin(document)


def _retired(document: "Document | None") -> str:
    if document and not getattr(document, "retired", False):
        return tr("They have not retired.")
    return _outside_the_bin(document)


class Declaration(NamedTuple):
    label: str  # with & before its access key
    shortcuts: tuple[str, ...] = ()
    why_not: Callable[["Document | None"], str] = _always  # of the document that it would act on

    @property
    def title(self) -> str:
        return self.label.replace("&", "").rstrip("… ")


COMMANDS = {
    Command.NEW_CHARACTER: Declaration(tr("New &character…"), ("Ctrl+N",)),
    Command.NEW_PARTY: Declaration(tr("New &party"), ("Ctrl+Shift+N",)),
    Command.CONVENTION_KIT: Declaration(tr("Con&vention kit…")),
    Command.ADD_SAMPLES: Declaration(tr("Add the &samples")),
    Command.NEW_WINDOW: Declaration(tr("&Open in a new window"), ("Ctrl+Shift+O",), _needs_document),
    Command.IMPORT: Declaration(tr("&Import…"), ("Ctrl+O",)),
    Command.EXPORT: Declaration(tr("&Export as .grit…"), ("Ctrl+E",), _needs_document),
    Command.EXPORT_LOG: Declaration(tr("Export the &log as Markdown…"), (), _needs_document),
    Command.EXPORT_LIBRARY: Declaration(tr("Export the &whole library…")),
    Command.SEND_TO_PLAYERS: Declaration(tr("Send &to players…"), (), _needs_party),
    Command.EXPORT_CAMPAIGN: Declaration(tr("Export the campaign for the &GM…"), (), _needs_party),
    Command.COPY_CODE: Declaration(tr("&Copy as a code…"), ("Ctrl+Shift+C",), _needs_document),
    Command.PASTE_CODE: Declaration(tr("Past&e a code")),
    Command.COPY_STAT_BLOCK: Declaration(tr("Cop&y a stat block"), (), _needs_document),
    Command.COPY_ROLL: Declaration(tr("Copy the &last roll"), (), _needs_document),
    Command.BACKUPS: Declaration(tr("Back&ups…")),
    Command.PACKS: Declaration(tr("Pac&ks…"), ("Ctrl+Shift+K",)),
    Command.BLANK_SHEET: Declaration(tr("&Blank sheet…")),
    Command.PRINT: Declaration(tr("P&rint…"), ("Ctrl+P",), _needs_document),
    Command.CLOSE_WINDOW: Declaration(tr("Close the wi&ndow"), ("Ctrl+W",)),
    Command.QUIT: Declaration(tr("&Quit"), ("Ctrl+Q",)),
    Command.UNDO: Declaration(tr("&Undo"), ("Ctrl+Z",)),
    Command.REDO: Declaration(tr("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
    Command.PALETTE: Declaration(tr("Find &anything…"), ("Ctrl+K",)),
    Command.FIND: Declaration(tr("&Find in the library"), ("Ctrl+F",)),
    Command.RENAME: Declaration(tr("Re&name"), ("F2",), _needs_document),
    Command.DUPLICATE: Declaration(tr("&Duplicate"), ("Ctrl+D",), _needs_document),
    Command.VERSIONS: Declaration(tr("Earlier &versions…"), ("Ctrl+Shift+H",), _needs_document),
    Command.MOVE_TO: Declaration(tr("&Move to…"), (), _can_join_a_party),
    Command.RETIRE: Declaration(tr("Re&tire"), (), _in_play),
    Command.RETURN_TO_PLAY: Declaration(tr("Return to &play"), (), _retired),
    Command.MOVE_TO_BIN: Declaration(tr("Move to the &bin"), (), _outside_the_bin),
    Command.RESTORE_FROM_BIN: Declaration(tr("Re&store from the bin"), (), _in_the_bin),
    Command.ROLL: Declaration(tr("&Roll"), ("F5", "Ctrl+Return"), _needs_document),
    Command.TAKE_DAMAGE: Declaration(tr("Take &damage"), ("F6",), _needs_document),
    Command.REST: Declaration(tr("Re&st"), ("F7",), _needs_document),
    Command.NEXT_TURN: Declaration(tr("&Next turn"), ("F8",), _needs_document),
    Command.OFFERS: Declaration(tr("&Choose what else to do with the roll"), ("F9",), _needs_document),
    Command.FREE_ROLL: Declaration(tr("&Free roll"), ("Ctrl+R",), _needs_document),
    Command.SWITCH_DICE: Declaration(tr("Switch between app dice and &my dice"), ("Ctrl+T",)),
    Command.TOGGLE_LIBRARY: Declaration(tr("Show or hide the l&ibrary"), ("Ctrl+B",)),
    Command.TOGGLE_LOG: Declaration(tr("Show or fold the &log"), ("Ctrl+L",)),
    Command.MANUAL: Declaration(tr("&Manual"), ("F1",)),
    Command.GAME_RULES: Declaration(tr("&Rules of the game"), ("Shift+F1",)),
    Command.SHORTCUTS: Declaration(tr("&Keyboard shortcuts"), ("Ctrl+/",)),
    Command.ABOUT: Declaration(tr("&About GritDesk")),
}

# A menu is groups of commands, with a line between them.
Menu = tuple[tuple[Command, ...], ...]
NEW_MENU: Menu = ((Command.NEW_CHARACTER, Command.NEW_PARTY, Command.CONVENTION_KIT, Command.ADD_SAMPLES),)
_ON_A_DOCUMENT = (
    Command.RENAME,
    Command.DUPLICATE,
    Command.VERSIONS,
    Command.MOVE_TO,
    Command.RETIRE,
    Command.RETURN_TO_PLAY,
    Command.MOVE_TO_BIN,
    Command.RESTORE_FROM_BIN,
)
DOCUMENT_MENU: Menu = (
    (Command.NEW_WINDOW,),
    _ON_A_DOCUMENT,
    (Command.EXPORT, Command.COPY_CODE, Command.SEND_TO_PLAYERS, Command.PRINT),
)
FILE_MENU: Menu = (
    *NEW_MENU,
    (Command.NEW_WINDOW,),
    (Command.IMPORT, Command.EXPORT, Command.EXPORT_LOG, Command.EXPORT_LIBRARY),
    (Command.SEND_TO_PLAYERS, Command.EXPORT_CAMPAIGN),
    (Command.BACKUPS, Command.PACKS),
    (Command.BLANK_SHEET, Command.PRINT),
    (Command.CLOSE_WINDOW, Command.QUIT),
)
EDIT_MENU: Menu = (
    (Command.UNDO, Command.REDO),
    (Command.COPY_CODE, Command.PASTE_CODE, Command.COPY_STAT_BLOCK),
    (Command.PALETTE, Command.FIND),
    _ON_A_DOCUMENT,
)
PLAY_MENU: Menu = (
    (Command.ROLL, Command.TAKE_DAMAGE, Command.REST, Command.NEXT_TURN, Command.OFFERS),
    (Command.FREE_ROLL, Command.SWITCH_DICE, Command.COPY_ROLL),
)
VIEW_MENU: Menu = ((Command.TOGGLE_LIBRARY, Command.TOGGLE_LOG),)
HELP_MENU: Menu = ((Command.MANUAL, Command.GAME_RULES, Command.SHORTCUTS, Command.ABOUT),)
