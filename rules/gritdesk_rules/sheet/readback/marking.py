"""Reads filled sheets into their documents: the fields that all games have, and then each game's own."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.games.definition import definition_of
from gritdesk_rules.model.documents import Character
from gritdesk_rules.sheet.assembly import blank_sheet
from gritdesk_rules.sheet.readback import common_fields
from gritdesk_rules.sheet.readback.fields import Fields, printed
from gritdesk_rules.sheet.readback.form import Form


class Marking:
    """The sheets of one file. Their documents are in the scene, and are put back there with the marks."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._pools: dict[str, int] = {}

    def apply(self, identity: str, fields: Fields, is_new: bool = False) -> list[str]:
        """Gives a sentence for each mark that could not be read or placed."""
        was_blank = "level" in fields and not fields["level"].was
        if is_new and not was_blank:  # every value on somebody's sheet is theirs, and none of a blank's own is
            fields = {key: replace(each, is_marked=bool(each.now)) for key, each in fields.items()}
        form = self._read(Form(identity, fields, self.scene, is_new, self._pools))
        form.finish()
        return form.skipped

    def restate(self, identity: str, fields: Fields) -> None:
        """Takes the marked fields back to what was exported, for a document of which the file has no copy."""
        as_exported = {key: replace(each, now=each.was) for key, each in fields.items()}
        self._read(Form(identity, as_exported, self.scene, False, {}))

    def _read(self, form: Form[Any]) -> Form[Any]:
        common_fields.read_document(form)
        if isinstance(form.document, Character):
            common_fields.read_character(form)
            definition_of(self.scene.game(form.document)).read_form(form)
            common_fields.read_carried_gear(form)
        for game in self.scene.games.values():
            definition_of(game).read_addon_fields(form)
        return form


def game_of(keys: Iterable[str], scene: Scene) -> str:
    """The game whose blank sheet has the most of these fields, for a PDF that no longer says."""
    keys = set(keys)
    return max(scene.games, key=lambda game: len(keys & printed(blank_sheet(scene.games[game], scene)).keys()))
