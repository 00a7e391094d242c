"""A party's pool and damage controls, and each member's track."""

from functools import partial
from itertools import combinations

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.horror import pool, split, tables
from gritdesk_rules.games.horror.character import Grit, HorrorCharacter
from gritdesk_rules.games.horror.combat import damage, odds, poison
from gritdesk_rules.games.horror.track import DEAD, ORANGE, effect
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.games.horror import controls
from gritdesk_ui.games.horror.alerts import alerts
from gritdesk_ui.games.horror.pool import lock_switch, maximum_text, party_pools
from gritdesk_ui.games.horror.split_dialog import SplitDialog
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.pages.game_parts import PartyPanel
from gritdesk_ui.widgets.charts.odds_bar import chances_text
from gritdesk_ui.widgets.columns import TwoColumns
from gritdesk_ui.widgets.inputs.controls import Segmented, button, check_box
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.usual import Usual, usual

_ONE_ROW_OF_CARDS = 4


class _PartyControls:
    def __init__(self, bind: Binder[Party]) -> None:
        self._bind = bind
        self._spared: set[str] = set()
        self._severity = Segmented([(shown(name), dice) for dice, name in tables.SEVERITIES.items()])
        self._options = controls.HitOptions(bind)
        bind.follow(self._severity)
        several = bind.on_click(button(tr("Hit all ticked"), look="primary"), tr("Hit several"), self._hit_ticked)
        usual(Usual.TAKE_DAMAGE, several)
        self._more = with_menu(button(tr("Split, poison…"), name=tr("More for the party")), self._fill_menu)
        reunite = bind.shown(bind.button(tr("Reunite"), split.reunite, look="quiet"), _is_split)
        hitting = row(self._severity, self._options.surprise, self._options.poison, several, STRETCH, gap=8)
        buttons = TwoColumns([hitting], [row(STRETCH, lock_switch(bind), self._more, gap=8)], (1, 0))
        note = row(bind.label(self._note, "small", "muted"), reunite)
        self.layout = column(alerts(bind), Surface(column(party_pools(bind), note, buttons, gap=2)), gap=4)

    def attack(self) -> damage.Attack:
        return self._options.attack(self._severity.value())

    def member(self, bind: Binder[Character]) -> QLayout:
        # A small screen must hold two rows of cards, or the track under another game's trackers.
        two_rows = len(self._bind.doc.members) > _ONE_ROW_OF_CARDS
        hosted = not isinstance(bind.doc, HorrorCharacter)
        return _Member(bind, self, 21 if two_rows or hosted else 26, odds_in_tip=two_rows and hosted).layout

    def tick(self, bind: Binder[Character]) -> QWidget:
        identity = bind.doc.id
        tip = tr("Hit all ticked includes this member.")
        ticked = check_box("", identity not in self._spared, name=tr("Ticked"), tip=tip)
        ticked.clicked.connect(lambda: self._spared.symmetric_difference_update({identity}))
        return ticked

    def _hit_ticked(self, party: Party, scene: Scene) -> Party:
        ticked = [each.id for each in pool.tracked(party, scene) if each.id not in self._spared]
        return damage.hit_several(party, scene, self.attack(), ticked)

    def _note(self, party: Party) -> str:
        if not (apart := party.addon(Grit).apart):
            return maximum_text(self._bind)
        groups = " / ".join(split.names(group, self._bind.scene) for group in apart)
        return tr("Apart by choice, sharing their Grit: {groups}", groups=groups)

    def _fill_menu(self, menu: QMenu) -> None:
        shares = pool.shares(self._bind.doc, self._bind.scene)
        for number, share in enumerate(shares, start=1):
            text = tr("Split the party…") if len(shares) == 1 else tr("Split group {number}…", number=number)
            menu.addAction(text, partial(self._ask_for_split, share.members)).setEnabled(len(share.members) > 1)
        if len(shares) > 2:
            for first, second in combinations(range(len(shares)), 2):
                text = tr("Groups {first} and {second} meet", first=first + 1, second=second + 1)
                self._bind.menu_items(menu, [(text, partial(split.join, first=first, second=second))])
        menu.addSeparator()
        weak = (tr("Weak poison on everyone"), partial(poison.poison_everyone, poison="weak"))
        strong = (tr("Strong poison on everyone"), partial(poison.poison_everyone, poison="strong"))
        self._bind.menu_items(menu, [weak, strong])

    def _ask_for_split(self, members: tuple[str, ...]) -> None:
        SplitDialog(self._bind, self._more, members).open()


def _is_split(party: Party) -> bool:
    return bool(party.addon(Grit).shares or party.addon(Grit).apart)


class _Member:
    def __init__(self, bind: Binder[Character], party: _PartyControls, rung_height: int, odds_in_tip: bool) -> None:
        self._bind = bind
        self._party = party
        self._odds_in_tip = odds_in_tip
        self._track = TrackView(bind)
        outlook = bind.per_build(self._outlook, self._track.now)
        chances = bind.per_build(self._chances, lambda who: (self._track.now(who), party.attack()))
        self._read_chances = chances
        self.layout = column(
            self._track.rows(rung_height),
            row(controls.PoisonClock(self._track, outlook), controls.more_button(self._track), gap=0),
            bind.part(self._stage, self._buttons),
            controls.next_steps(self._track),
            None if odds_in_tip else bind.odds(chances, tr("Hit chances"), rows=2, across=2),
            gap=2,
        )

    def _stage(self, character: Character) -> str:
        track = self._track.now(character)
        return track.stage if track.rung == DEAD else ""

    def _buttons(self, bind: Binder[Character], stage: str) -> Built:
        if not stage:
            hit = bind.on_click(button(tr("Hit"), look="tight"), tr("Hit"), self._hit)
            if self._odds_in_tip:
                bind.tip(hit, lambda character: chances_text(self._read_chances(character)))
            return row(hit, controls.ERASE.button(bind, short=True), controls.RAISE.button(bind, short=True), gap=2)
        return None

    def _hit(self, character: Character, scene: Scene) -> Character:
        return damage.hit(character, scene, self._party.attack())

    def _chances(self, character: Character) -> list[Chance]:
        return odds.state_chances(character, self._bind.scene, self._party.attack())

    def _outlook(self, character: Character) -> str:
        track = self._track.now(character)
        scene = self._bind.scene
        if track.rung >= ORANGE:
            return effect(track.state, self._bind.rules)
        return tr("Gives {points} Grit", points=pool.contribution(character, scene.group_of(character), scene))


def party_panel(bind: Binder[Party]) -> PartyPanel:
    party = _PartyControls(bind)
    return PartyPanel(party.layout, party.member, party.tick)
