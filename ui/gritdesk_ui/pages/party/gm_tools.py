"""What the Party, Prepare and Encounter tabs share: the GM's notes, whose dice are real, and the player window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from gritdesk_rules.combat.seats import RealDice
from gritdesk_rules.combat.throwers import choose_dice, forget_dice_choices, players_roll
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.binding.fields import Setter
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.party.player_window import show_player_window
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.text import Paragraph

ONLY_THE_GM = tr("Only you see these. They are in no exported file, character sheet or pack.")


def ask_for_gm_notes(bind: Binder[Party], parent: QWidget, name: str, notes: str, store: Setter[Party, str]) -> None:
    editor = QPlainTextEdit(notes)
    editor.setAccessibleName(tr("GM notes"))
    editor.setTabChangesFocus(True)

    def save() -> None:
        bind.do_or_refuse(tr("Edit GM notes"), lambda party, scene: store(party, scene, editor.toPlainText()))

    title = tr("GM notes on {name}", name=name)
    Dialog(parent.window(), title, (editor, 1), Paragraph(ONLY_THE_GM), answers=((tr("Save"), save),), width=520).open()
    editor.setFocus()


def ask_for_name(parent: QWidget, title: str, field: str, name: str, answer: str, use: Callable[[str], object]) -> None:
    """`use` may refuse the name."""
    typed = line_edit(field, name, placeholder=field)
    Dialog(parent.window(), title, typed, answers=((answer, lambda: use(typed.text())),)).open()
    typed.setFocus()
    typed.selectAll()


def add_dice_choices(bind: Binder[Party], menu: QMenu, identity: str) -> None:
    chosen = bind.doc.addon(RealDice).chosen.get(identity)
    options = ((tr("Rolls real dice"), True), (tr("The app rolls"), False), (tr("Dice as for everyone else"), None))
    menu.addSeparator()
    for text, real in options:
        action = partial(choose_dice, identity=identity, real=real)
        item = menu.addAction(text, partial(bind.do, tr("Choose the dice"), action))
        item.setCheckable(True)
        item.setChecked(real is chosen)
    menu.addSeparator()


def dice_button(bind: Binder[Party]) -> QWidget:
    presets = (
        (tr("Players roll their own dice, and the app rolls for opponents"), players_roll),
        (tr("Everyone follows the switch beside the tabs"), forget_dice_choices),
    )
    tip = tr("Each member and seat also has a choice in its own menu.")
    control = button(tr("Dice…"), look="quiet", name=tr("Whose dice"), tip=tip)
    return with_menu(control, lambda menu: bind.menu_items(menu, presets))


def player_window_button(bind: Binder[Party]) -> QWidget:
    tip = tr("For a second screen. It shows only what players may know.")
    control = button(tr("Player window"), look="quiet", tip=tip)
    control.clicked.connect(lambda: show_player_window(bind.desk.library, bind.doc.id, control))
    return control
