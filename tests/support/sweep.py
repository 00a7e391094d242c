"""Opens every page of one game in a language, and prints what is untranslated or cut short.

python -m tests.support.sweep LANGUAGE GAME

A process has one language, so the tests run this as another. In `pseudo`, each letter of our text is a look-alike
that is not ASCII, so any plain word on the screen has bypassed the catalogue.
"""

import gettext
import re
import sys
from random import Random

from gritdesk.language import use_language
from gritdesk_rules.text.language import use_catalogue
from scripts.catalogue import TEMPLATE, forms, read

LOOK_ALIKES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçďéƒģĥíĵķĺḿńóρɋŕśţúνŵхýžÁВÇĎÉϜĢĤÍĴĶĹМŃÓРǪŔŚŢÚѴŴХÝŽ"
)
# Names, keys, dates, and Stillfleet's formulas, which are typed the same in every language.
NOT_OURS = re.compile(
    r"GritDesk|STORYGAME|Ctrl\+\S+|[A-Z][a-z]+day \d+ \w+|\d+ [A-Z][a-z]{2} \d{4}"
    r"|\b(max|d)?(COM|MOV|REA|WIL|CHA|HEA|GRT)\b( \+ level)?"
)


class Pseudo(gettext.NullTranslations):
    def __init__(self):
        super().__init__()
        self._known = {text for message in read(TEMPLATE) for text in forms(message.id)}

    def gettext(self, message):
        if message not in self._known:
            return message
        return "".join(
            part if part[:1] == "{" else part.translate(LOOK_ALIKES) for part in re.split(r"({.*?})", message)
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return message if "QLocale" in context else self.gettext(message)


class Sweep:
    def __init__(self, game, pseudo):
        from PySide6.QtWidgets import QApplication

        from gritdesk_ui.app.startup import prepare
        from gritdesk_ui.widgets import text
        from tests.support.driver import App

        prepare(QApplication(["sweep", "-style", "fusion"]))
        self.app = App()
        self.pseudo = pseudo
        self.place = ""
        self.game = self.app.session.games[game]
        self.found = {}
        self._shaped = text._shaped
        self._elided = text._elided
        self._drawn = set()
        text._shaped = self._note_drawn
        text._elided = self._note_cut

    def _note_drawn(self, text, font):
        self._drawn.add(text)
        return self._shaped(text, font)

    def _note_cut(self, text, font, width):
        """A long remark may run out of room, since its tooltip has it whole. A label may not."""
        if self.place and not self.pseudo and len(text.split()) <= 2 and width > 0:
            self.found.setdefault(f"cut short: {text}", self.place)
        return self._elided(text, font, width)

    def check_words(self, text):
        if self.pseudo and re.search("[A-Za-z]{3}", NOT_OURS.sub("", text)):
            self.found.setdefault(f"untranslated: {text[:160]!r}", self.place)

    def look(self, place):
        from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPushButton, QWidget

        from tests.support.driver import settle

        settle()
        self.place = place
        self._drawn.clear()
        self.app.top.grab()
        for widget in (each for each in self.app.top.findChildren(QWidget) if each.isVisible()):
            self._drawn |= {widget.accessibleName(), widget.accessibleDescription()}
            if isinstance(widget, QComboBox):
                self._drawn |= {widget.itemText(index) for index in range(widget.count())}
            elif isinstance(widget, QLineEdit):
                self._drawn.add(widget.placeholderText())
            elif isinstance(widget, QPushButton | QCheckBox):
                self._drawn.add(widget.text())
                if widget.fontMetrics().horizontalAdvance(widget.text()) > widget.width():
                    self.found.setdefault(f"cut short: {widget.text()}", place)
        for text in self._drawn:
            self.check_words(text)
        if self.app.top is self.app.window and self.app.workspace.view and self.app.overflow()[0]:
            self.found[f"wider than the window: {place}"] = place
        self.place = ""

    def tabs(self, identity):
        from gritdesk_ui.widgets.step_rail import StepButton

        self.app.workspace.open(identity)
        for tab in list(self.app.workspace.view._offered):
            self.app.workspace.show_tab(tab)
            self.look(tab)
            for number, step in enumerate(self.app.workspace.view.page.findChildren(StepButton), start=1):
                step.click()
                self.look(f"step {number}")

    def dialogs(self, *commands):
        for command in commands:
            self.app.window.run(command)
            self.look(command)
            self.app.top.reject()

    def run(self):
        from gritdesk.library import managing
        from gritdesk.library.session import Request
        from gritdesk.render.terminal import sheet_text
        from gritdesk_rules.build.archetypes import generate
        from gritdesk_rules.model.documents import Party

        app = self.app
        referee = self.game.referee
        random = Random(1)
        self.look("welcome")
        for action in app.window.menus.by_command.values():
            self.check_words(action.text())
        blanks = [self.game.create(managing.new_id(), name, 5) for name in ("Άννα", "Βάσω")]
        members = [generate(each, app.session.scene(), random) for each in blanks]
        party = Party(id=managing.new_id(), name="Εμείς", members=[each.id for each in members])

        def begin(scene):
            for each in (*members, party):
                scene.put(each)
            seated = referee.add_opponents(referee.start(party, scene), scene, scene.catalog(referee.opponent)[0], 2)
            scene.put(referee.next_turn(seated, scene))

        app.session.run(Request("…", begin))
        for identity in (members[0].id, party.id):
            app.workspace.open(identity)
            app.window.run("roll")
            app.workspace.desk.cancel()
            self.tabs(identity)
            self.place = "paper"
            for line in sheet_text(app.job(identity).sheets[0]).splitlines():
                self.check_words(line)
        self.dialogs("packs", "versions", "blank_sheet", "backups")
        app.close()


def main(language, game):
    if language == "pseudo":
        use_catalogue(Pseudo())
    else:
        use_language(language)
    sweep = Sweep(game, pseudo=language == "pseudo")
    sweep.run()
    for finding, place in sweep.found.items():
        print(f"{place}: {finding}")


if __name__ == "__main__":
    main(*sys.argv[1:])
