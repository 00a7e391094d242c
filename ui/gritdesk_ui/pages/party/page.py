"""The Party tab: the night, whatever the members' games share, the members side by side, and the stash."""

from functools import partial

from PySide6.QtWidgets import QApplication, QLayout, QMenu, QWidget

from gritdesk_rules.actions import party as clock
from gritdesk_rules.combat.drop_in import drop_in_lent_by
from gritdesk_rules.combat.referee import running_encounter
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.party.rests import rest_together, rests_offered
from gritdesk_rules.party.stash import Stash
from gritdesk_rules.text.language import tr
from gritdesk_ui import theme
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.pages.game_parts import PagesOf
from gritdesk_ui.pages.party import gm_tools
from gritdesk_ui.pages.party.carried import stash_card
from gritdesk_ui.pages.party.member_card import MemberCard
from gritdesk_ui.pages.party.recruiting import MembersDialog
from gritdesk_ui.pages.party.wrap_up import WrapUpDialog
from gritdesk_ui.pages.play.clock import end_round_button
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, holder, row
from gritdesk_ui.widgets.reflow import Reflow
from gritdesk_ui.widgets.text import Paragraph, set_tip
from gritdesk_ui.widgets.usual import Usual, usual

Reached = tuple[tuple[str, tuple[str, ...]], ...]  # each member's id, and the games that reach them
_ONE_ROW = 4  # cards, on a small screen
_TWO_ROWS_WITH_GEAR = 900  # the height of window from which they fit


def party_page(bind: Binder[Party], pages_of: PagesOf) -> QLayout:
    return column(_PartyPage(bind, pages_of))


class _PartyPage(QWidget):
    """Two rows of cards need the room on a small screen, so there gear and the games' own buttons fold away."""

    def __init__(self, bind: Binder[Party], pages_of: PagesOf) -> None:
        super().__init__()
        self._bind = bind
        self._pages_of = pages_of
        self._counting: dict[str, tuple[Character, bool]] = {}
        self._gear = button(tr("Gear and more"), look="tight", name=tr("Show gear and the stash"))
        self._gear.setCheckable(True)
        self._gear.setChecked(self._has_room_for_gear())
        bind.follow(self._gear)
        bind.shown(self._gear, lambda party: len(party.members) > _ONE_ROW)
        rest = usual(
            Usual.REST, with_menu(button(tr("Rest…"), look="tight", name=tr("Everyone rests")), self._fill_rests)
        )
        bind.shown(rest, lambda party: rests_offered(party, bind.scene))
        wrap_up = button(tr("Wrap up…"), self._ask_to_wrap_up, look="tight", name=tr("Wrap up the night"))
        bind.shown(wrap_up, lambda party: bind.scene.members(party))
        send = button(tr("Send…"), self._send_to_players, look="tight", name=tr("Send to players"))
        set_tip(send, tr("Writes a file for each player, with only their character and the shared notes."))
        bind.shown(send, lambda party: bind.scene.members(party))
        night = row(self._night_button(), wrap_up, send, rest, self._gear, STRETCH, gap=4)
        add = button(tr("+ Add members"), self._ask_for_members, look="quiet", name=tr("Add members"))
        table = row(STRETCH, gm_tools.dice_button(bind), gm_tools.player_window_button(bind), add, gap=0)
        members = bind.part(self._reached, self._table)
        self.setLayout(column(TwoColumns([night], [table], (1, 0)), self._round(), (members, 1), gap=4))

    def _has_room_for_gear(self) -> bool:
        """Two rows of cards fit a small screen with their gear, unless a drop-in's track makes them tall."""
        scene = self._bind.scene
        members = scene.members(self._bind.doc)
        is_tall = any(drop_in_lent_by(game) for each in members for game in scene.games_of(each))
        window = QApplication.activeWindow()
        is_large = bool(window and window.height() >= theme.px(_TWO_ROWS_WITH_GEAR))
        return is_large or (not is_tall and len(members) <= 2 * _ONE_ROW)

    def _night_button(self) -> QWidget:
        control = button(tr("Start game night"), look="tight", name=tr("Game night"))
        control.setCheckable(True)

        def show(is_running: bool) -> None:
            control.setChecked(is_running)
            control.setText(tr("● Night is on: end it") if is_running else tr("Start game night"))

        def switch() -> None:
            if clock.is_night_running(self._bind.doc):
                self._bind.do(tr("End game night"), clock.end_night, control)
            else:
                self._bind.do(tr("Start game night"), clock.start_night, control)
            show(clock.is_night_running(self._bind.doc))  # it may still be waiting for an answer

        set_tip(
            control,
            tr("A session at the real table, for the whole party. It is not a night in the story, and nobody rests."),
        )
        self._bind.watch(clock.is_night_running, show)
        control.clicked.connect(switch)
        return control

    def _round(self) -> QWidget:
        bind = self._bind
        number = bind.label(lambda party: tr("Round {number}", number=party.round), "bold", fill=False)
        ending = usual(Usual.NEXT_TURN, end_round_button(bind, "tight"))
        return bind.shown(holder(row(number, ending, STRETCH)), self._counts_rounds)

    def _counts_rounds(self, party: Party) -> bool:
        """Only the members who have changed are tried again."""
        scene = self._bind.scene
        if running_encounter(party, scene):
            return True
        for member in scene.members(party):
            if member.id not in self._counting or self._counting[member.id][0] is not member:
                self._counting[member.id] = (member, clock.counts_rounds(member, scene))
        return any(self._counting[each.id][1] for each in scene.members(party))

    def _fill_rests(self, menu: QMenu) -> None:
        offered = rests_offered(self._bind.doc, self._bind.scene)
        for game, names in offered.items():
            if len(offered) > 1:
                menu.addAction(self._bind.scene.games[game].name).setEnabled(False)
            self._bind.menu_items(menu, [(name, partial(rest_together, game=game, name=name)) for name in names])
            menu.addSeparator()

    def _ask_to_wrap_up(self) -> None:
        WrapUpDialog(self._bind, self).open()

    def _send_to_players(self) -> None:
        self._bind.desk.sending_wanted.emit(self._bind.doc.id)

    def _ask_for_members(self) -> None:
        MembersDialog(self._bind, self).open()

    def _reached(self, party: Party) -> Reached:
        scene = self._bind.scene
        return tuple((each.id, tuple(game.id for game in scene.games_of(each))) for each in scene.members(party))

    def _shows_gear(self, party: Party) -> bool:
        return len(party.members) <= _ONE_ROW or self._gear.isChecked()

    def _table(self, bind: Binder[Party], reached: Reached) -> Built:
        if not reached:
            hint = Paragraph(tr("Nobody is in this party yet. Click Add members; games may mix."), "body")
            return column(
                Surface(column(hint)), bind.shown(stash_card(bind), lambda party: Stash.key in party.addons), STRETCH
            )
        present = dict.fromkeys(game for _, games in reached for game in games)
        panels = {game: self._pages_of(game).party(bind) for game in present}
        cards = [MemberCard(bind, each, [panels[game] for game in games], self._shows_gear) for each, games in reached]
        tops = [self._top(bind, game, panel.top, len(panels) > 1) for game, panel in panels.items()]
        if len(reached) > _ONE_ROW:
            # A drop-in's track makes a card tall, and tall cards waste least room in one row.
            tall = {each for each, games in reached if any(drop_in_lent_by(bind.scene.games[game]) for game in games)}
            cards.sort(key=lambda card: card.identity not in tall)
        stash = bind.shown(stash_card(bind), self._shows_gear)
        return column(*tops, (Reflow(cards, theme.px(184)), 6), (stash, 1), gap=4)

    def _top(self, bind: Binder[Party], game: str, top: Built, is_mixed: bool) -> Built:
        if top is None or not is_mixed or drop_in_lent_by(bind.scene.games[game]):  # a shared pool is always in view
            return top
        return bind.shown(holder(column(top)), self._shows_gear)
