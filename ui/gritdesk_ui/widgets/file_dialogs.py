"""The system's file dialogs, starting in the folder that was used last."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from gritdesk_ui import preferences


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next((each for each in (preferences.read("folder"), documents) if each and Path(each).is_dir()), "")
    dialog = QFileDialog(parent.window(), title, folder or str(Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        if paths := [Path(each) for each in dialog.selectedFiles()]:
            preferences.write("folder", str(paths[0].parent))
            chosen(paths)

    dialog.accepted.connect(accepted)
    return dialog


def ask_to_open(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object], several: bool = True
) -> None:
    dialog = _dialog(parent, title, f"{kinds};;All files (*)", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    suffix = Path(name).suffix
    dialog = _dialog(parent, title, f"{suffix[1:].upper()} files (*{suffix})", lambda paths: chosen(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()
