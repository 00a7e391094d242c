"""The Encounter tab: the order of seats on the left, and the running game's own controls on the right."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.referee import referee_of, running_encounter
from gritdesk_rules.combat.seating import Beaten, beaten_side
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import tr, trn
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.pages.encounter.seat_card import SeatCard
from gritdesk_ui.pages.encounter.seat_list import SeatList
from gritdesk_ui.pages.game_parts import PagesOf
from gritdesk_ui.pages.party import gm_tools
from gritdesk_ui.pages.play.clock import end_round_button
from gritdesk_ui.pages.prepare.bestiary import Bestiary, Pick
from gritdesk_ui.pages.tab import Tab
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.emblem import Emblem
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import GAP, STRETCH, Part, card, column, row
from gritdesk_ui.widgets.text import Label, Paragraph
from gritdesk_ui.widgets.usual import Usual, usual

_MOST_OFFERED = 5  # prepared encounters; the others are on the Prepare tab


def encounter_page(bind: Binder[Party], pages_of: PagesOf) -> QLayout:
    body = bind.part(
        lambda party: running_encounter(party, bind.scene),
        lambda part, game: _Running(part, game, pages_of) if game else _Offer(part),
    )
    return column(body, STRETCH)


class _Offer(QWidget):
    def __init__(self, bind: Binder[Party]) -> None:
        super().__init__()
        self._bind = bind
        prepare = partial(bind.desk.reveal_wanted.emit, bind.doc.id, Tab.PREPARE)
        prepared = card(
            tr("Run a prepared encounter"),
            bind.part(self._unplayed, self._plan_lines),
            beside=[STRETCH, button(tr("Prepare one"), prepare, look="quiet")],
        )
        note = Paragraph(tr("Pick the rules. Members of another game get a seat with typed totals."), "body")
        at_once = card(tr("Or start one now"), note, *map(self._game_line, bind.scene.games), gap=10)
        self.setLayout(column(prepared, at_once, gap=GAP))

    def _unplayed(self, party: Party) -> list[plans.Plan]:
        return [each for each in plans.plans_of(party) if each.groups and not each.played][:_MOST_OFFERED]

    def _plan_lines(self, bind: Binder[Party], waiting: list[plans.Plan]) -> Built:
        if not waiting:
            return Paragraph(tr("None is waiting. A prepared encounter shows how it is likely to go."), "body")
        return column(*(self._plan_line(bind, each) for each in waiting), gap=10)

    def _plan_line(self, bind: Binder[Party], plan: plans.Plan) -> QLayout:
        name = tr("Run {name}", name=plan.title)
        run = button(tr("Run it"), look="primary", name=name)
        bind.on_click(run, name, partial(plans.run_plan, plan=plan.id))
        size = Label(trn("{count} opponent", "{count} opponents", plan.size), tone="muted", fill=True)
        return _line(run, plan.game, plan.title, size)

    def _game_line(self, identity: str) -> QLayout:
        game = self._bind.scene.games[identity]
        start = self._bind.button(
            tr("Start"), referee_of(game).start, name=tr("Start an encounter of {game}", game=game.name)
        )
        return _line(start, identity, game.name, self._bind.label(partial(self._seated, identity), tone="muted"))

    def _seated(self, game: str, party: Party) -> str:
        members = self._bind.scene.members(party)
        fitting = sum(map(referee_of(self._bind.scene.games[game]).fits, members))
        return tr("From their own sheets: {some} of {all}", some=fitting, all=len(members))


def _line(control: QWidget, game: str, title: str, note: QWidget) -> QLayout:
    control.setMinimumWidth(theme.px(72))
    return row(control, Emblem(game, 24), Label(title, "heading"), note, gap=10)


class _Running(QWidget):
    def __init__(self, bind: Binder[Party], game: str, pages_of: PagesOf) -> None:
        super().__init__()
        self._bind = bind
        self._game = game
        self._pages = pages_of(game)
        self._referee = referee_of(bind.scene.games[game])
        self._light = Spotlight(bind, self._referee)
        drop_ins = (each.encounter(bind) for other in bind.scene.games if (each := pages_of(other).drop_in))
        left: list[Part] = [
            bind.part(self._order, lambda part, seats: SeatList(part, self._light, self._pages.encounter, seats)),
            bind.part(lambda party: plans.reinforcements(party, bind.scene), self._reinforcements),
            self._adding(),
        ]
        picked = bind.shown(SeatCard(bind, self._light, self._pages), lambda _: self._light.shown())
        right: list[Part] = [
            bind.paragraph(self._outcome, "heading", tone="accent"),
            self._pages.encounter.turn(bind, self._light),
            picked,
            bind.paragraph(self._plan_notes, tone="accent"),
        ]
        self.setLayout(column(self._top(), *drop_ins, TwoColumns(left, right, (9, 11))))

    def _top(self) -> QWidget:
        bind = self._bind
        next_turn = usual(Usual.NEXT_TURN, button(tr("Next turn"), look="primary"))
        bind.on_click(next_turn, tr("Next turn"), self._pages.encounter.next_turn or self._referee.next_turn)
        end = bind.on_click(button(tr("End encounter"), look="quiet"), tr("End encounter"), self._referee.end)
        clock = row(bind.label(self._round, "heading", fill=False), next_turn, end_round_button(bind), STRETCH)
        table = row(STRETCH, gm_tools.dice_button(bind), gm_tools.player_window_button(bind), end, gap=0)
        return TwoColumns([clock], [table])

    def _round(self, party: Party) -> str:
        return self._pages.encounter.round_name(party) or tr("Round {number}", number=party.round)

    def _outcome(self, party: Party) -> str:
        beaten = beaten_side(party, self._bind.scene)
        if beaten is Beaten.NEITHER:
            return ""
        if beaten is Beaten.PARTY:
            return tr("The whole party is down.")
        if plans.reinforcements(party, self._bind.scene):
            return tr("Every opponent is out, but reinforcements are waiting.")
        return tr("Every opponent is out. End the encounter to put the fight in the journal's recap.")

    def _order(self, party: Party) -> tuple[tuple[str, str], ...]:
        return tuple((each.id, self._referee.name(each, self._bind.scene)) for each in self._referee.of(party).seats)

    def _plan_notes(self, party: Party) -> str:
        plan = plans.running_plan(party, self._bind.scene)
        return tr("GM only, {name}: {notes}", name=plan.title, notes=plan.gm_notes) if plan and plan.gm_notes else ""

    def _reinforcements(self, bind: Binder[Party], groups: list[plans.Group]) -> Built:
        return column(*(self._reinforcement(bind, each) for each in groups), gap=2) if groups else None

    def _reinforcement(self, bind: Binder[Party], group: plans.Group) -> QLayout:
        who = f"{group.count} × {group.stats(self._referee).shown_name}"
        due = tr("Due now: {who}", who=who)
        hidden = tr("Round {number}: {who}", number=group.arrives, who=who)
        label = bind.label(lambda party: due if party.round >= group.arrives else hidden)
        bind.watch(lambda party: "warn" if party.round >= group.arrives else "muted", label.set_tone)
        name = tr("Bring in {who}", who=who)
        tip = tr("Players see nothing of them until then.")
        bring = button(tr("Bring in"), look="tight", name=name, tip=tip)
        return row((label, 1), bind.on_click(bring, name, partial(plans.bring_in, group=group.id)))

    def _adding(self) -> QLayout:
        opponents = button(tr("+ Opponents"), self._open_bestiary, look="quiet", name=tr("Add opponents"))
        tip = tr("For a player who keeps their own sheet. The app asks for their totals.")
        paper = button(tr("+ Paper seat"), self._ask_for_player, look="quiet", name=tr("Add a paper seat"), tip=tip)
        return column(row(opponents, STRETCH, paper, gap=2), self._pages.encounter.setup(self._bind), gap=2)

    def _open_bestiary(self) -> None:
        Bestiary(self._bind, self, self._game, self._pages, self._seat_opponents).open()

    def _seat_opponents(self, party: Party, scene: Scene, pick: Pick) -> Party:
        return self._referee.add_opponents(party, scene, *pick)

    def _ask_for_player(self) -> None:
        title = tr("A seat for a player on paper")
        gm_tools.ask_for_name(self, title, tr("Player's name"), "", tr("Add"), self._seat_player)

    def _seat_player(self, name: str) -> None:
        self._bind.do_or_refuse(tr("Add a paper seat"), partial(self._referee.add_paper_seat, name=name))
