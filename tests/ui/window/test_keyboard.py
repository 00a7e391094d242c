"""The palette, the shortcuts of play, and groups that are one tab stop."""

from collections import Counter

from PySide6.QtWidgets import QApplication

from gritdesk_ui.commands.handlers import HANDLERS
from gritdesk_ui.commands.table import COMMANDS, Command


def focused():
    return QApplication.focusWidget().accessibleName()


def palette(app, text):
    app.keys("Ctrl+K")
    app.type("Find anything", text, enter=False)
    app.keys("Return")


def test_every_command_is_in_a_menu_has_a_handler_and_keys_of_its_own(app):
    handled = {*HANDLERS, *app.window.own_commands, *app.workspace._own_commands}
    assert set(Command) == set(COMMANDS) == set(app.window.menus.by_command) == handled
    assert max(Counter(key for each in COMMANDS.values() for key in each.shortcuts).values()) == 1


def test_the_palette_finds_a_character_an_action_a_command_and_a_rule(samples):
    palette(samples, "sold")
    assert samples.doc.name == "The Soldier"
    palette(samples, "exhaustion 2")
    assert samples.doc.exhaustion == 2
    palette(samples, "dupl")
    assert samples.doc.name == "The Soldier (copy)"
    rule = samples.session.games["dicepool"].rules[-1]
    palette(samples, rule.label)
    assert (samples.workspace.view.tab, focused()) == ("Rules", rule.label)


def test_the_palette_says_why_a_command_cannot_run(app):
    palette(app, "duplicate")
    assert "Open a character or party first." in app.text()


def test_a_tracker_is_one_tab_stop_with_arrows_inside(samples):
    samples.open("The Soldier", "Play")
    samples.activate()
    samples.find("Exhaustion 1").setFocus()
    for key in ("Right", "Right", "Space"):
        samples.keys(key)
    assert (focused(), samples.doc.exhaustion) == ("Exhaustion 3", 3)
    samples.keys("Tab")
    assert not focused().startswith("Exhaustion")


def test_arrows_move_between_tabs(samples):
    samples.open("The Soldier")
    samples.keys("Ctrl+2")
    samples.keys("Right")
    assert (focused(), samples.workspace.view.tab) == ("Tab: Journal", "Journal")
