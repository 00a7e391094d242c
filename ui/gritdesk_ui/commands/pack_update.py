"""What a new version of a pack changes, and the offer to bring all its characters along."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gritdesk.library import listing, packs
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.text.language import tr, trn
from gritdesk_rules.text.words import listed
from gritdesk_ui.binding.action_runner import ActionRunner
from gritdesk_ui.widgets.changes_dialog import changes_dialog, changes_view
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import check_box
from gritdesk_ui.widgets.text import Paragraph, set_shown

_MOST_NAMES = 12


class PackUpdate(Dialog):
    def __init__(self, parent: QWidget, desk: ActionRunner, pack: Pack, changes: list[str]) -> None:
        self._desk = desk
        self._pack = pack
        self._outdated = packs.outdated(desk.session, packs.as_installed(desk.session, pack))
        count = len(self._outdated)
        text = trn("Update its {count} character too", "Update its {count} characters too", count)
        self._characters_too = check_box(text, True, name=tr("Update its characters too"))
        set_shown(self._characters_too, bool(count))
        names = [listing.name_of(desk.session.database, each) for each in list(self._outdated)[:_MOST_NAMES]]
        super().__init__(
            parent,
            tr("Update {pack}?", pack=pack.title),
            Paragraph(
                tr("Its rules apply at once. The whole update is one step, which can be undone."), "body", "text"
            ),
            (changes_view(changes), 1),
            self._characters_too,
            Paragraph(listed(names) if count <= _MOST_NAMES else f"{', '.join(names)}, …"),
            answers=((tr("Update"), self._update),),
            width=600,
        )

    def _update(self) -> None:
        updating = list(self._outdated) if self._characters_too.isChecked() else []
        self._desk.run_or_refuse(packs.install(self._desk.session, self._pack, updating))


def offer_to_update_characters(parent: QWidget, desk: ActionRunner, pack: Pack) -> bool:
    """False if all who use the pack are up to date."""
    if not (outdated := packs.outdated(desk.session, pack)):
        return False
    names = {each: listing.name_of(desk.session.database, each) for each in outdated}
    lines = (f"{names[each]}: {change}" for each, changes in outdated.items() for change in changes)
    title = trn("Update {count} character?", "Update {count} characters?", len(outdated))
    note = tr("They carry older copies of what is in {pack}.", pack=pack.title)
    update = partial(desk.run_or_refuse, packs.update_characters(pack, list(outdated)))
    changes_dialog(parent, title, note, lines, update).open()
    return True
