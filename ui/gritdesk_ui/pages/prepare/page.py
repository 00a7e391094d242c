"""The Prepare tab: a party's named encounters, one at a time, beside its forecast."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk.library import listing
from gritdesk.render.job import PrintJob, PrintOptions
from gritdesk_rules.actions.scene import Action
from gritdesk_rules.combat import plans
from gritdesk_rules.model.documents import Party
from gritdesk_rules.sheet.forecast_section import with_forecast
from gritdesk_rules.sheet.plan_sheet import plan_sheet
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.game_parts import PagesOf
from gritdesk_ui.pages.prepare.forecast import ForecastCard
from gritdesk_ui.pages.prepare.plan_editor import PlanEditor
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.exporting import Exporter
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import Select, button
from gritdesk_ui.widgets.layout import STRETCH, card, column, holder, row
from gritdesk_ui.widgets.text import Paragraph

_FEW = 3  # other parties; more get a menu of their own


class PreparePage(QWidget):
    def __init__(self, bind: Binder[Party], pages_of: PagesOf) -> None:
        super().__init__()
        self._bind = bind
        self._pages_of = pages_of
        self._plans: Select[str] = Select(tr("Prepared encounter"), letters=12)
        bind.watch(self._options, self._plans.set_options)
        waiting = (each for each in plans.plans_of(bind.doc) if not each.played)
        if first := plans.running_plan(bind.doc, bind.scene) or next(waiting, None):
            self._plans.set_value(first.id)
        bind.follow(self._plans)
        self._run = button(tr("Run it"), self._start, look="primary", name=tr("Run the encounter"))
        top = row(
            (self._plans, 1),
            button(tr("+ New"), self._add, look="quiet", name=tr("New encounter")),
            with_menu(button(tr("More…"), look="quiet", name=tr("More for the encounter")), self._fill_menu),
            self._run,
        )
        self.setLayout(column(bind.shown(holder(top), plans.plans_of), bind.part(self._shown, self._body), STRETCH))

    def _options(self, party: Party) -> list[tuple[str, str]]:
        running = plans.running_plan(party, self._bind.scene)
        options = []
        for plan in plans.plans_of(party):
            state = tr("running") if plan is running else tr("played") if plan.played else ""
            words = (plan.title[:60], trn("{count} opponent", "{count} opponents", plan.size), state)
            options.append((" · ".join(filter(None, words)), plan.id))
        return options

    def _shown(self, party: Party) -> tuple[str, str] | None:
        if not plans.plans_of(party):
            return None
        return self._plans.value(), plans.plan_of(party, self._plans.value()).game

    def _body(self, bind: Binder[Party], shown: tuple[str, str] | None) -> Built:
        if shown:
            plan, game = shown
            self._forecast = ForecastCard(bind, plan)
            return TwoColumns([PlanEditor(bind, plan, self._pages_of(game))], [self._forecast], (11, 10))
        about = tr(
            "Put a fight together before the game: pick opponents from the bestiary, hide reinforcements and keep"
            " your own notes. While you edit it, GritDesk plays it hundreds of times and shows how it is likely to go."
        )
        first = button(tr("Prepare an encounter"), self._add, look="primary")
        return card(tr("Nothing is prepared yet"), Paragraph(about, "body", "text"), row(first, STRETCH), gap=10)

    def _add(self) -> None:
        self._show_new(tr("New encounter"), plans.add_plan)

    def _show_new(self, label: str, action: Action[Party]) -> None:
        if self._bind.do(label, action):
            self._plans.set_value(plans.plans_of(self._bind.doc)[-1].id)
            self._bind.refresh()

    def _start(self) -> None:
        bind = self._bind
        plan = self._plans.value()
        running = plans.running_plan(bind.doc, bind.scene)
        if (running and running.id == plan) or bind.do(
            tr("Run the encounter"), partial(plans.run_plan, plan=plan), self._run
        ):
            bind.desk.reveal_wanted.emit(bind.doc.id, Tab.ENCOUNTER)

    def _fill_menu(self, menu: QMenu) -> None:
        plan = self._plans.value()
        menu.addAction(
            tr("Copy"), partial(self._show_new, tr("Copy an encounter"), partial(plans.copy_plan, plan=plan))
        )
        self._add_other_parties(menu, plan)
        menu.addAction(tr("Print, with your notes…"), self._print)
        menu.addAction(tr("Save as PDF, with your notes…"), self._save_pdf)
        changes = ((tr("Reset"), plans.reset_plan), (tr("Delete"), plans.remove_plan))
        self._bind.menu_items(menu, [(text, partial(action, plan=plan)) for text, action in changes])

    def _add_other_parties(self, menu: QMenu, plan: str) -> None:
        rows = listing.find_rows(self._bind.desk.session.database, "", kind=Party.kind)
        copies = [
            (tr("Copy to {party}", party=each.name), partial(plans.copy_plan_to, plan=plan, other=each.id))
            for each in rows
            if each.id != self._bind.doc.id
        ]
        self._bind.menu_items(menu.addMenu(tr("Copy to another party")) if len(copies) > _FEW else menu, copies)

    def _job(self) -> PrintJob:
        bind = self._bind
        plan = plans.plan_of(bind.doc, self._plans.value())
        sheet = plan_sheet(bind.doc, bind.scene, plan)
        forecast = self._forecast.result
        return PrintJob((with_forecast(sheet, forecast) if forecast else sheet,))

    def _print(self) -> None:
        Exporter(self._bind.desk, self).print_pages(self._job(), _plain_page())

    def _save_pdf(self) -> None:
        Exporter(self._bind.desk, self).save_pages(self._job(), _plain_page(), ".pdf")


def _plain_page() -> PrintOptions:
    """With the paper and ink last chosen on the Print tab."""
    remembered = PrintChoices().options()
    return PrintOptions(remembered.paper, remembered.save_ink)
