"""The Party tab: the members side by side, under whatever their games share."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.party import remove_member
from gritdesk_rules.combat import seating
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.text.language import tr, trc
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.game_parts import PagesOf, PartyPanel
from gritdesk_ui.pages.party import gm_tools
from gritdesk_ui.pages.party.recruiting import MembersDialog, ReplaceDialog
from gritdesk_ui.pages.play.clock import clock_buttons
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, holder, row
from gritdesk_ui.widgets.reflow import Reflow
from gritdesk_ui.widgets.text import Paragraph
from gritdesk_ui.widgets.trackers.buttons import Look, NameButton

Reached = tuple[tuple[str, tuple[str, ...]], ...]  # each member's id, and the games that reach them
_ONE_ROW = 4  # cards, on a small screen


def party_page(bind: Binder[Party], pages_of: PagesOf) -> QLayout:
    return column(_PartyPage(bind, pages_of), STRETCH)


class _PartyPage(QWidget):
    """Two rows of mixed games need the room, so there the games' buttons for everyone fold away."""

    def __init__(self, bind: Binder[Party], pages_of: PagesOf) -> None:
        super().__init__()
        self._bind = bind
        self._pages_of = pages_of
        add = button(tr("+ Add members"), self._ask_for_members, look="quiet", name=tr("Add members"))
        self._unfold = button(tr("Rests…"), tip=tr("Rests and passing time, for everyone at once."))
        self._unfold.setCheckable(True)
        bind.follow(self._unfold)
        bind.shown(self._unfold, self._is_crowded)
        round_number = bind.label(lambda party: tr("Round {number}", number=party.round), "heading", fill=False)
        clock = row(round_number, *clock_buttons(bind), self._unfold, STRETCH, gap=4)
        table = row(STRETCH, gm_tools.dice_button(bind), gm_tools.player_window_button(bind), add, gap=0)
        self.setLayout(column(TwoColumns([clock], [table], (1, 0)), bind.part(self._reached, self._table)))

    def _ask_for_members(self) -> None:
        MembersDialog(self._bind, self).open()

    def _reached(self, party: Party) -> Reached:
        scene = self._bind.scene
        return tuple((each.id, tuple(game.id for game in scene.games_of(each))) for each in scene.members(party))

    def _is_crowded(self, party: Party) -> bool:
        reached = self._reached(party)
        return len(reached) > _ONE_ROW and len({game for _, games in reached for game in games}) > 1

    def _table(self, bind: Binder[Party], reached: Reached) -> Built:
        if not reached:
            return Surface(
                column(Paragraph(tr("Nobody is in this party yet. Click Add members; games may mix."), "body"))
            )
        present = dict.fromkeys(game for _, games in reached for game in games)
        panels = {game: self._pages_of(game).party(bind) for game in present}
        cards = [_MemberCard(bind, each, [panels[game] for game in games]) for each, games in reached]
        tops = [self._top(bind, game, panel.top) for game, panel in panels.items()]
        if self._is_crowded(bind.doc):
            # A drop-in's track makes a card tall, and tall cards waste least room in one row.
            tall = {each for each, games in reached if any(bind.scene.games[game].drop_in for game in games)}
            cards.sort(key=lambda card: card.identity not in tall)
        return column(*tops, Reflow(cards, theme.px(184)), gap=4)

    def _top(self, bind: Binder[Party], game: str, top: Built) -> Built:
        if top is None or bind.scene.games[game].drop_in:  # a shared pool and its alerts are always in view
            return top
        return bind.shown(holder(column(top)), lambda party: self._unfold.isChecked() or not self._is_crowded(party))


class _MemberCard(Surface):
    def __init__(self, party: Binder[Party], identity: str, panels: list[PartyPanel]) -> None:
        self._party = party
        self.identity = identity
        self._bind = bind = party.about(party.scene.get(identity, Character))
        name = with_menu(bind.painted(NameButton(tr("Member")), _heading), self._fill_menu)
        bind.tip(name, lambda each: tr("GM only: {notes}", notes=each.gm_notes) if each.gm_notes else "")
        heading = row(*(panel.before_name(bind) for panel in panels), (name, 1), gap=0)
        layout = column(heading, *(panel.member(bind) for panel in panels), STRETCH, gap=2)
        super().__init__(layout, margins=(6, 3, 6, 3))
        bind.watch(lambda each: tr("Card of {name}", name=each.title), self.setAccessibleName)

    def _fill_menu(self, menu: QMenu) -> None:
        party = self._party
        identity = self.identity
        menu.addAction(tr("Open the sheet"), partial(party.desk.open_wanted.emit, identity))
        menu.addAction(tr("GM notes…"), self._ask_for_notes)
        gm_tools.add_dice_choices(party, menu, identity)
        menu.addAction(tr("Replace with another character…"), lambda: ReplaceDialog(party, self, identity).open())
        party.menu_items(menu, [(tr("Take out of the party"), partial(remove_member, identity=identity))])

    def _ask_for_notes(self) -> None:
        member = self._bind.doc
        gm_tools.ask_for_gm_notes(
            self._party, self, member.title, member.gm_notes, lambda p, s, text: seating.annotate(p, s, member.id, text)
        )


def _heading(member: Character) -> Look:
    level = trc("level, short", "L{level}", level=member.level)
    return Look(member.title, f"✎ {level} ▾" if member.gm_notes else f"{level} ▾")
