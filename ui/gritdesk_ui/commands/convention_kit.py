"""Making a table's worth of ready-made characters, and printing them with a page for the GM."""

from dataclasses import replace

from gritdesk.library import managing
from gritdesk.library.session import Request
from gritdesk.render.job import PrintJob
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.build.convention import MAX_PREGENS, fill_with_pregens
from gritdesk_rules.model.documents import Party
from gritdesk_rules.sheet.assembly import rules_of
from gritdesk_rules.sheet.blocks import Placement
from gritdesk_rules.text.language import tr
from gritdesk_ui.commands.context import Context
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.dialog import Dialog
from gritdesk_ui.widgets.inputs.controls import Select, Stepper, line_edit
from gritdesk_ui.widgets.layout import captioned, row
from gritdesk_ui.widgets.text import Paragraph

_ABOUT = tr(
    "Makes a party of different ready-made characters, each named and equipped. Their sheets are printed fresh,"
    " after a page for the GM with everyone's numbers and the rules. The party stays in the library."
)


class ConventionKitDialog(Dialog):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._exporter = Exporter(context.desk, context.parent)
        self._chosen = PrintChoices(blank=True)
        self._name = line_edit(tr("Name of the table"), tr("Convention table"))
        self._game = Select(tr("Game"), [(game.name, game.id) for game in context.session.games.values()], 22)
        self._count = Stepper(tr("Number of characters"), 5, 1, MAX_PREGENS)
        self._level = Stepper(tr("Level"), 3)
        self._game.on_choice(self._fit_level)
        self._fit_level(self._game.value())
        super().__init__(
            context.parent.window(),
            tr("Convention kit"),
            Paragraph(_ABOUT, "body"),
            captioned(tr("Name of the table"), self._name),
            row(
                (captioned(tr("Game"), self._game), 1),
                captioned(tr("Characters"), self._count),
                captioned(tr("Level"), self._level),
            ),
            self._chosen,
            answers=((tr("Make and print…"), self._print), (tr("Make and save PDF…"), self._save)),
            width=520,
        )

    def _fit_level(self, game: str) -> None:
        levels = self._context.session.games[game].levels
        self._level.set_range(levels[0], levels[-1])

    def _add_party(self, scene: Scene, identity: str) -> None:
        game = scene.games[self._game.value()]
        members = [managing.new_id() for _ in range(self._count.value())]
        party = Party(id=identity, name=self._name.text())
        scene.put(fill_with_pregens(party, scene, game, self._level.value(), members, self._context.session.random))

    def _make(self) -> PrintJob:
        desk = self._context.desk
        identity = managing.new_id()
        desk.run_or_refuse(Request(tr("Convention kit"), lambda scene: self._add_party(scene, identity), identity))
        desk.reveal_wanted.emit(identity, Tab.PARTY)
        scene = desk.session.scene()
        job = self._exporter.job(identity, contents=replace(self._chosen.contents(), fresh=True))
        for_the_gm, *pregens = job.sheets
        rules = rules_of(scene.games[self._game.value()], scene)
        own = (
            each for each in for_the_gm.sections if each.place != Placement.RULES
        )  # a game may give a party some rules
        return replace(job, sheets=(replace(for_the_gm, sections=(*own, *rules)), *pregens))

    def _print(self) -> None:
        self._exporter.print_pages(self._make(), self._chosen.options())

    def _save(self) -> None:
        self._exporter.save_pages(self._make(), self._chosen.options(), ".pdf")


def ask_for_convention_kit(context: Context) -> None:
    ConventionKitDialog(context).open()
