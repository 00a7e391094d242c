"""A turn in a horror fight, and one combatant's trackers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.horror import tables
from gritdesk_rules.games.horror.character import HorrorCharacter
from gritdesk_rules.games.horror.combat import checks, damage, odds
from gritdesk_rules.games.horror.combat.encounter import REFEREE, Combatant
from gritdesk_rules.games.horror.combat.events import HIT_NAMES
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.games.horror import controls
from gritdesk_ui.games.horror.track import TrackView
from gritdesk_ui.pages.game_parts import EncounterPages
from gritdesk_ui.widgets.inputs.controls import button, line_edit
from gritdesk_ui.widgets.layout import Surface, column, row
from gritdesk_ui.widgets.text import Paragraph
from gritdesk_ui.widgets.usual import Usual, usual


class _Turn:
    def __init__(self, bind: Binder[Party], light: Spotlight) -> None:
        self._bind = bind
        self._light = light
        self.view = Surface(column(light.heading(), bind.part(self._opponent_acts, self._controls)))

    def _opponent_acts(self, party: Party) -> bool:
        actor = REFEREE.of(party).find(REFEREE.of(party).active)
        return bool(actor and actor.hostile)

    def _controls(self, bind: Binder[Party], opponent_acts: bool) -> Built:
        if opponent_acts:
            hit = bind.button(tr("It hits: roll damage"), self._hit, look="primary", name=tr("It hits"))
            miss = bind.on_click(button(tr("It misses")), tr("A miss"), REFEREE.miss)
            return column(self._light.odds(self._chances, bind, rows=2), row((usual(Usual.ROLL, hit), 1), miss))
        self._damage = line_edit(tr("Damage dealt"), placeholder=tr("A total, or dice"))
        bind.watch(self._weapon_damage, self._offer_damage)
        deal = bind.on_click(button(tr("Deal damage"), look="primary"), tr("Deal damage"), self._wound)
        note = Paragraph(tr("The host game makes the attack roll. On a hit, give its damage."))
        return column(note, row((self._damage, 1), usual(Usual.ROLL, deal)))

    def _weapon_damage(self, party: Party) -> tuple[str, str]:
        """With who is acting, so that what was typed for one player is not left for the next."""
        active = REFEREE.of(party).active
        actor = self._bind.scene.find(active)
        if isinstance(actor, HorrorCharacter) and actor.weapons:
            return active, checks.damage_of(actor, actor.weapons[0][1])
        return active, checks.USUAL_DAMAGE

    def _offer_damage(self, offered: tuple[str, str]) -> None:
        self._damage.setText(offered[1])

    def _chances(self, party: Party) -> list[Chance]:
        scene = self._bind.scene
        attack, target = REFEREE.attack_of(party, scene, self._light.target())
        if target.paper:
            raise Refusal(tr("Their track is on paper, so the chances are not known."))
        return odds.state_chances(scene.get(target.id, Character), scene, attack)

    def _hit(self, party: Party, scene: Scene) -> Party:
        return REFEREE.hit(party, scene, self._light.target())

    def _wound(self, party: Party, scene: Scene) -> Party:
        target = self._light.target() or self._light.shown()  # between turns, nobody has a target
        return REFEREE.wound(party, scene, target, self._damage.text())


class _OpponentSeat:
    def __init__(self, bind: Binder[Party], seat: Callable[[Party], Combatant]) -> None:
        self._seat = seat
        bar = fields.pool(bind, tr("Hit points"), self._hit_points, self._set_hit_points, "bad")
        unseen = fields.switch(
            bind, tr("Its next attack surprises"), lambda party: seat(party).unseen, self._set_unseen
        )
        self.layout = column(usual(Usual.TAKE_DAMAGE, bar), unseen)

    def _hit_points(self, party: Party) -> tuple[int, int]:
        seat = self._seat(party)
        return seat.hit_points, seat.stats.hit_points if seat.stats else 0

    def _set_hit_points(self, party: Party, scene: Scene, left: int) -> Party:
        return REFEREE.change_seat(party, scene, self._seat(party).id, damage=max(0, self._hit_points(party)[1] - left))

    def _set_unseen(self, party: Party, scene: Scene, unseen: bool) -> Party:
        return REFEREE.change_seat(party, scene, self._seat(party).id, unseen=unseen)


def _seat(bind: Binder[Party], seat: Callable[[Party], Combatant]) -> Built:
    if seat(bind.doc).stats:
        return _OpponentSeat(bind, seat).layout
    if seat(bind.doc).paper:
        return Paragraph(tr("Their track is on paper."))
    own = bind.about(bind.scene.get(seat(bind.doc).id, Character))
    track = TrackView(own)
    take = with_menu(button(tr("Hit…"), look="tight", name=tr("Take a hit")), partial(_fill_hits, own))
    spends = ((each.button(own), 1) for each in (controls.ERASE, controls.RAISE))
    return column(track.rows(28), row(usual(Usual.TAKE_DAMAGE, take), *spends, controls.more_button(track), gap=3))


def _fill_hits(bind: Binder[Character], menu: QMenu) -> None:
    """From a trap or a fall: whatever has no seat."""
    hits = ((HIT_NAMES[dice], partial(damage.hit, attack=damage.Attack(dice))) for dice in tables.SEVERITIES)
    bind.menu_items(menu, list(hits))


def _turn(bind: Binder[Party], light: Spotlight) -> QWidget:
    return _Turn(bind, light).view


ENCOUNTER = EncounterPages(_turn, _seat)
