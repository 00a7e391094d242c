"""The system's file dialogs, starting in the folder that was used last."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from gritdesk import preferences
from gritdesk_rules.text.language import tr
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.text import Paragraph


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next((each for each in (preferences.read("folder"), documents) if each and Path(each).is_dir()), "")
    window = parent.window()
    dialog = QFileDialog(window, title, folder or str(Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        if paths := [Path(each) for each in dialog.selectedFiles()]:
            preferences.write("folder", str(paths[0].parent))
            # Not from here: slow work shows its progress, and that would delete this dialog in mid-call.
            QTimer.singleShot(0, window, partial(chosen, paths))

    dialog.accepted.connect(accepted)
    return dialog


def ask_to_open(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object], several: bool = True
) -> None:
    dialog = _dialog(parent, title, f"{kinds};;{tr('All files')} (*)", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, "", lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def _ask_to_replace(
    parent: QWidget, path: Path, chosen: Callable[[Path], object], ask_again: Callable[[], object]
) -> None:
    window = parent.window()
    question = Paragraph(tr("{name} already exists in {folder}.", name=path.name, folder=path.parent), "body", "text")
    answers = (
        (tr("Replace"), lambda: QTimer.singleShot(0, window, partial(chosen, path))),
        (tr("Choose another name"), lambda: QTimer.singleShot(0, window, ask_again)),
    )
    Dialog(window, tr("Replace the file?"), question, answers=answers).open()


def ask_to_save(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    """What is chosen always ends in the suffix of `name`.

    Qt would add its default suffix after a native dialog has asked about replacing, and never to "Dr. Who".
    """
    suffix = Path(name).suffix

    def with_suffix(paths: list[Path]) -> None:
        typed = paths[0]
        path = typed if typed.suffix.lower() == suffix else typed.with_name(typed.name.rstrip(".") + suffix)
        if path != typed and path.exists():
            _ask_to_replace(parent, path, chosen, partial(ask_to_save, parent, title, path.name, chosen))
        else:
            chosen(path)

    dialog = _dialog(parent, title, tr("{kind} files", kind=suffix[1:].upper()) + f" (*{suffix})", with_suffix)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    dialog.open()
