"""What is shown when the library cannot be opened."""

from functools import partial
from pathlib import Path

from gritdesk.library import backups, recovery
from gritdesk_rules.text.language import tr
from gritdesk_ui.widgets.dates import moment_text
from gritdesk_ui.widgets.dialog import Answer, Dialog
from gritdesk_ui.widgets.text import Paragraph

_MOST_LOSSES = 6


def refusal_dialog(reason: str) -> Dialog:
    text = Paragraph(tr("{reason} Nothing was changed.", reason=reason), "body", "text")
    return Dialog(None, tr("GritDesk cannot start"), text, width=520)


def recovery_dialog(library: Path, damage: str) -> Dialog:
    """Accepted once there is a library to open again. The way that loses least is the default."""
    answers: list[Answer] = [(tr("Start an empty library"), partial(recovery.start_empty, library))]
    paragraphs = [damage]
    if repair := recovery.repaired(library):
        if repair.losses:
            paragraphs.append(
                " ".join([tr("A repair keeps everything else, and your latest work."), *repair.losses[:_MOST_LOSSES]])
            )
        else:
            paragraphs.append(tr("It can be repaired, and nothing is lost."))
    if backup := next(backups.sound_backups(library), None):
        paragraphs.append(tr("The latest sound backup is from {when}.", when=moment_text(backup.written)))
        answers.append((tr("Restore the backup"), partial(recovery.restore, backup.path, library)))
    else:
        paragraphs.append(tr("There is no sound backup to go back to."))
    if library.exists():
        paragraphs.append(tr("Whichever you choose, the damaged file is kept, in a folder beside the library."))
    if repair:
        answers.append((tr("Repair"), repair.apply))
    title = tr("The library is damaged") if library.exists() else tr("The library is missing")
    dialog = Dialog(None, title, Paragraph("\n\n".join(paragraphs), "body", "text"), answers=tuple(answers), width=600)
    if repair:
        dialog.finished.connect(lambda _: repair.folder.cleanup())
    return dialog
