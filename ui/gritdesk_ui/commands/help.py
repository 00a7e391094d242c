"""The list of shortcuts and the About box."""

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QKeySequence

from gritdesk import __version__
from gritdesk.library.home import home_folder
from gritdesk_rules.text.language import tr, trc
from gritdesk_ui.commands.context import Context
from gritdesk_ui.commands.table import COMMANDS
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.layout import STRETCH, grid, row
from gritdesk_ui.widgets.text import Label, Paragraph

_OTHER_KEYS = (
    (tr("Go to a tab"), tr("Ctrl+1 to Ctrl+9")),
    (tr("Next and previous control"), tr("Tab, Shift+Tab")),
    (tr("Press the control in focus"), tr("Space")),
    (tr("Move in a group, or change a number"), tr("Arrow keys")),
    (tr("Cancel a question"), tr("Esc")),
    (tr("Move to the bin, in the library"), trc("a key", "Delete")),
)


def native_keys(shortcut: str) -> str:
    return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)


def show_shortcuts(context: Context) -> None:
    keys = [(each.title, native_keys(each.shortcuts[0])) for each in COMMANDS.values() if each.shortcuts]
    cells = (row(Label(what), STRETCH, Label(key, "bold", "accent")) for what, key in (*keys, *_OTHER_KEYS))
    table = grid(cells, 2)
    table.setHorizontalSpacing(32)
    Dialog(context.parent.window(), tr("Keyboard shortcuts"), table, width=760).open()


def show_about(context: Context) -> None:
    credits = [f"• {game.name}: {game.credit}" for game in context.session.games.values()]
    paragraphs = (
        tr("Version {version}. Offline character sheets, under the MIT licence.", version=__version__),
        "\n".join([tr("The games belong to their authors. GritDesk is not affiliated with any of them."), *credits]),
        tr("Built with Qt for Python {version} (LGPL 3), pydantic, Pillow and pypdf.", version=qt_version),
        tr("The typefaces are under the SIL Open Font License. The German text is model-translated."),
        tr("Your library is in {folder}", folder=home_folder()),
    )
    text = Paragraph("\n\n".join(paragraphs), "body", "text")
    Dialog(context.parent.window(), tr("About GritDesk"), text, width=520).open()
