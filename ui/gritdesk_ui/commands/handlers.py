"""What each command does. Those that only arrange a window are that window's own."""

from collections.abc import Callable

from gritdesk_ui.commands import (
    backups_dialog,
    blank_sheet,
    convention_kit,
    documents,
    exports,
    help,
    importing,
    manual,
    moving,
    new_character,
    packs_dialog,
    share_codes,
    versions,
)
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.table import Command

HANDLERS: dict[Command, Callable[[Context], object]] = {
    Command.NEW_CHARACTER: new_character.new_character,
    Command.NEW_PARTY: documents.new_party,
    Command.CONVENTION_KIT: convention_kit.ask_for_convention_kit,
    Command.ADD_SAMPLES: documents.add_samples,
    Command.NEW_WINDOW: documents.open_in_new_window,
    Command.IMPORT: importing.ask_for_files,
    Command.EXPORT: exports.export_document,
    Command.EXPORT_LOG: exports.export_log,
    Command.EXPORT_LIBRARY: exports.export_library,
    Command.SEND_TO_PLAYERS: exports.send_to_players,
    Command.EXPORT_CAMPAIGN: exports.export_campaign,
    Command.COPY_CODE: share_codes.ask_what_to_copy,
    Command.PASTE_CODE: importing.paste_code,
    Command.COPY_STAT_BLOCK: share_codes.copy_stat_block,
    Command.COPY_ROLL: share_codes.copy_last_roll,
    Command.BACKUPS: backups_dialog.show_backups,
    Command.PACKS: packs_dialog.show_packs,
    Command.BLANK_SHEET: blank_sheet.ask_for_blank_sheet,
    Command.PRINT: documents.show_print_tab,
    Command.RENAME: documents.rename,
    Command.DUPLICATE: documents.duplicate,
    Command.VERSIONS: versions.show_versions,
    Command.MOVE_TO: moving.ask_where_to_move,
    Command.RETIRE: documents.retire,
    Command.RETURN_TO_PLAY: documents.return_to_play,
    Command.MOVE_TO_BIN: documents.move_to_bin,
    Command.RESTORE_FROM_BIN: documents.restore_from_bin,
    Command.MANUAL: manual.show_manual,
    Command.GAME_RULES: manual.show_rules,
    Command.SHORTCUTS: help.show_shortcuts,
    Command.ABOUT: help.show_about,
}
