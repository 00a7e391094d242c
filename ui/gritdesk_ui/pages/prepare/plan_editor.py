"""One prepared encounter: its name and rules, its opponents, and the GM's notes."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.combat.roles import Rank
from gritdesk_rules.content.entries import Content
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.binding.prose import ProseEditor
from gritdesk_ui.pages.game_parts import Pages
from gritdesk_ui.pages.party import gm_tools
from gritdesk_ui.pages.prepare.bestiary import Bestiary, Pick
from gritdesk_ui.widgets.form_dialog import edit_model
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, STRETCH, Surface, captioned, card, column, row
from gritdesk_ui.widgets.text import Paragraph

_ARRIVALS = [
    (tr("There from the start"), 1),
    *((tr("Hidden until round {number}", number=each), each) for each in range(2, plans.LAST_ARRIVAL + 1)),
]


class PlanEditor(QWidget):
    def __init__(self, bind: Binder[Party], plan: str, pages: Pages) -> None:
        super().__init__()
        self._bind = bind
        self._identity = plan
        self._pages = pages
        name = fields.text(bind, tr("Name of the encounter"), lambda p: self._plan(p).name, self._change("name"))
        games = [(each.name, each.id) for each in bind.scene.games.values()]
        rules = fields.choice(
            bind, tr("Rules of the encounter"), games, lambda p: self._plan(p).game, self._change("game")
        )
        heading = Surface(row((captioned(tr("Name"), name), 1), (captioned(tr("Rules"), rules), 1)))
        add = button(tr("+ From the bestiary"), self._open_bestiary, look="quiet", name=tr("Add opponents"))
        groups = bind.part(self._named_groups, self._groups)
        notes = ProseEditor(
            bind, tr("GM notes"), lambda p: self._plan(p).gm_notes, self._change("gm_notes"), gm_tools.ONLY_THE_GM
        )
        notes.setFixedHeight(theme.px(84))
        opponents = card(tr("Opponents"), groups, beside=[STRETCH, add])
        self.setLayout(column(heading, opponents, card(tr("GM notes"), notes), gap=GAP))

    def _plan(self, party: Party) -> plans.Plan:
        return plans.plan_of(party, self._identity)

    def _change(self, field: str) -> fields.Setter[Party, Any]:
        return lambda party, scene, value: plans.change_plan(party, scene, self._identity, **{field: value})

    def _named_groups(self, party: Party) -> list[tuple[str, object]]:
        return [(each.id, each.opponent.get("name")) for each in self._plan(party).groups]

    def _groups(self, bind: Binder[Party], groups: list[tuple[str, object]]) -> Built:
        if not groups:
            return Paragraph(tr("Nobody yet. Pick from the bestiary, or make a library character the villain."), "body")
        return column(*(_GroupRow(bind, self._identity, each, self._pages) for each, _ in groups), gap=4)

    def _open_bestiary(self) -> None:
        Bestiary(self._bind, self, self._plan(self._bind.doc).game, self._pages, self._add_group).open()

    def _add_group(self, party: Party, scene: Scene, pick: Pick) -> Party:
        return plans.add_group(party, scene, self._identity, *pick)


class _GroupRow(Surface):
    def __init__(self, bind: Binder[Party], plan: str, group: str, pages: Pages) -> None:
        self._bind = bind
        self._plan = plan
        self._identity = group
        self._pages = pages
        self._referee = referee_of(bind.scene.games[plans.plan_of(bind.doc, plan).game])
        name = self._stats(bind.doc).shown_name
        count = fields.number(
            bind,
            tr("Number of {name}", name=name),
            lambda p: self._group(p).count,
            self._change("count"),
            1,
            plans.MAX_OPPONENTS,
        )
        arrives = fields.choice(
            bind,
            tr("Arrival of {name}", name=name),
            _ARRIVALS,
            lambda p: self._group(p).arrives,
            self._change("arrives"),
            18,
        )
        more = with_menu(button("…", look="tight", name=tr("More for {name}", name=name)), self._fill_menu)
        layout = column(
            row((bind.label(lambda party: self._stats(party).shown_name, "bold"), 1), count, more),
            row((bind.paragraph(self._numbers), 1), arrives),
            bind.paragraph(lambda party: self._group(party).gm_notes[:400], tone="accent"),
            gap=2,
        )
        super().__init__(layout, "raised", margins=(8, 4, 6, 5))

    def _group(self, party: Party) -> plans.Group:
        return plans.plan_of(party, self._plan).group(self._identity)

    def _stats(self, party: Party) -> Content:
        return self._group(party).stats(self._referee)

    def _numbers(self, party: Party) -> str:
        stats = self._stats(party)
        return f"{Rank.of(stats).text} · {self._referee.describe(stats, self._bind.rules)}"

    def _change(self, field: str) -> fields.Setter[Party, Any]:
        return lambda party, scene, value: plans.change_group(
            party, scene, self._plan, self._identity, **{field: value}
        )

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Edit their name and numbers…"), self._ask_for_numbers)
        menu.addAction(tr("GM notes…"), self._ask_for_notes)
        remove = partial(plans.remove_group, plan=self._plan, group=self._identity)
        self._bind.menu_items(menu, [(tr("Remove from the encounter"), remove)])

    def _ask_for_numbers(self) -> None:
        stats = self._stats(self._bind.doc)
        title = tr("Edit {name}", name=stats.shown_name)
        edit_model(self, title, type(stats), stats, self._edit, self._pages.options(self._bind.scene))

    def _edit(self, stats: Content) -> None:
        data = stats.model_dump(mode="json")
        action = partial(plans.change_group, plan=self._plan, group=self._identity, opponent=data)
        self._bind.do_or_refuse(tr("Edit an opponent"), action)

    def _ask_for_notes(self) -> None:
        party = self._bind.doc
        name = self._stats(party).shown_name
        notes = self._group(party).gm_notes
        gm_tools.ask_for_gm_notes(self._bind, self, name, notes, self._change("gm_notes"))
