"""A turn in a score-dice fight, its set-up, and one combatant's trackers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gritdesk_rules.actions.scene import Action, Scene
from gritdesk_rules.games.scores import sources, tables, wording
from gritdesk_rules.games.scores.character import ScoresCharacter
from gritdesk_rules.games.scores.combat import powers, turns
from gritdesk_rules.games.scores.combat.encounter import REFEREE, Combatant
from gritdesk_rules.games.scores.combat.rolling import PLAIN, Situation
from gritdesk_rules.games.scores.combat.rules.attacks import Attack
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.model.documents import Party
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder, Built
from gritdesk_ui.binding.pickers import with_menu
from gritdesk_ui.binding.spotlight import Spotlight
from gritdesk_ui.games.scores.attacks import AttackFields, attack_outlook
from gritdesk_ui.games.scores.checks import one_check
from gritdesk_ui.games.scores.situation import Outlook, SituationFields, boost_row
from gritdesk_ui.games.scores.trackers import condition_hooks, grt_of, pool_bars, reflex_choice
from gritdesk_ui.pages.game_parts import EncounterPages
from gritdesk_ui.pages.play.conditions import ConditionList
from gritdesk_ui.widgets.flow import Flow
from gritdesk_ui.widgets.inputs.controls import button
from gritdesk_ui.widgets.layout import STRETCH, Surface, column, row
from gritdesk_ui.widgets.text import Label, no_mnemonic


def _setup(bind: Binder[Party]) -> Built:
    ambushes = (
        (tr("By the party"), partial(turns.ambush, by_opponents=False)),
        (tr("By the opponents"), partial(turns.ambush, by_opponents=True)),
    )
    ambush = with_menu(button(tr("Ambush…"), name=tr("Ambush")), partial(bind.menu_items, actions=ambushes))
    tip = tr("For all who have none. To boost it, roll it first as their initiate check.")
    initiative = bind.button(tr("Roll initiative"), turns.roll_initiative, tip=tip)
    return row(ambush, initiative)


class _Turn:
    def __init__(self, bind: Binder[Party], light: Spotlight) -> None:
        self._bind = bind
        self._light = light
        self._how = AttackFields(bind, self._actor)
        self._situation = situation = SituationFields(bind)
        others = row(
            bind.button(tr("Parry"), partial(turns.standard, action=powers.parry), look="tight"),
            bind.button(tr("Run in"), partial(turns.run, closer=True), look="tight"),
            bind.button(tr("Run off"), partial(turns.run, closer=False), look="tight"),
            bind.button(tr("Hold"), turns.hold, look="tight", tip=tr("Act after everyone else this round.")),
            with_menu(button(tr("More…"), look="tight", name=tr("More actions")), self._fill),
            gap=3,
        )
        tiles = boost_row(bind, tr("Attack"), self, situation)
        usable = bind.part(self._powers, self._power_buttons)
        attack = (tiles, self._how.weapon, self._how.manner, situation.layout)
        self.card = Surface(column(light.heading(), *attack, others, usable, gap=3))

    def _actor(self) -> ScoresCharacter | None:
        party = self._bind.doc
        seat = REFEREE.of(party).find(REFEREE.of(party).active)
        return REFEREE.who(party, self._bind.scene, seat) if seat else None

    def outlook(self, declared: Situation) -> Outlook:
        scene = self._bind.scene
        party = self._bind.doc
        actor, target, attack = turns.declared(party, scene, self._light.target(), self._how.value(declared))
        if who := REFEREE.who(party, scene, actor):
            return attack_outlook(who, REFEREE.side(party, scene, target), scene, attack)
        return Outlook(None, declared.boosts[0], 0, tr("Their totals are typed"))

    def action(self, declared: Situation) -> Action[Party]:
        return partial(turns.attack, identity=self._light.target(), how=self._how.value(declared))

    def _fill(self, menu: QMenu) -> None:
        patient = self._light.shown()
        basics: list[tuple[str, Action[Party]]] = [
            (tr("Seek simple cover"), partial(turns.standard, action=partial(powers.seek_cover, cover="simple"))),
            (tr("Seek deep cover"), partial(turns.standard, action=partial(powers.seek_cover, cover="deep"))),
            (tr("Give aid to the one picked"), partial(turns.give_aid, patient=patient)),
            (tr("Convert"), partial(turns.free, action=powers.convert)),
        ]
        self._bind.menu_items(menu, basics)

    def _powers(self, _: Party) -> list[tuple[Power, str]]:
        """Those of the one acting that can be used, each with its kind, its cost and its uses left."""
        if not (who := self._actor()):
            return []
        found = []
        for held, power in sources.power_rows(who):
            uses = tr("{left} of {uses}", left=held.uses_left, uses=held.uses) if held.uses else ""
            if not power.always_on:
                found.append((power, " · ".join(filter(None, (wording.power_kind(power, self._bind.rules), uses)))))
        return found

    def _power_buttons(self, bind: Binder[Party], usable: list[tuple[Power, str]]) -> Built:
        return Flow([self._power_button(bind, *each) for each in usable]) if usable else None

    def _power_button(self, bind: Binder[Party], power: Power, kind: str) -> QWidget:
        def use(party: Party, scene: Scene) -> Party:
            how = Attack(situation=self._situation.value(), damage_boost=self._how.value(PLAIN).damage_boost)
            picked = self._light.target() if power.harms else self._light.shown()
            return turns.use_power(party, scene, power, picked, how)

        name = tr("Use {power}", power=power.shown_name)
        text = f"{no_mnemonic(power.shown_name, 24)} · {kind}"
        return bind.on_click(
            button(text, look="small", name=name, tip=wording.entry_text(power, bind.rules)), name, use
        )


class _SeatPanel:
    """Their trackers; or, in the same room, any check of theirs. It serves whichever seat `seat` gives."""

    def __init__(self, bind: Binder[Party], seat: Callable[[Party], Combatant]) -> None:
        self._bind = bind
        self._seat = seat
        bands = [(shown(each), each) for each in tables.RANGES]
        band = fields.choice(bind, tr("Range band"), bands, lambda party: seat(party).band, self._set_band, letters=6)
        count = fields.number(bind, tr("Initiative"), self._initiative, self._set_initiative, -20, 99)
        self._checking = button(tr("Check…"), look="tight", name=tr("Roll a check for the one picked"))
        self._checking.setCheckable(True)
        bind.follow(self._checking)
        checking = bind.shown(self._checking, self._has_sheet)
        self.layout = column(
            row(Label(tr("Initiative"), "small", "muted"), count, band, STRETCH, checking, gap=4),
            bind.part(lambda party: (self._has_sheet(party), self._checking.isChecked()), self._body),
            gap=2,
        )

    @property
    def _id(self) -> str:
        return self._seat(self._bind.doc).id

    def _who(self, party: Party, scene: Scene) -> ScoresCharacter | None:
        return REFEREE.who(party, scene, self._seat(party))

    def _has_sheet(self, party: Party) -> bool:
        return self._who(party, self._bind.scene) is not None

    def _initiative(self, party: Party) -> int:
        return REFEREE.initiative(party, self._bind.scene, self._seat(party)) or 0

    def _set_initiative(self, party: Party, scene: Scene, total: int) -> Party:
        return turns.set_initiative(party, scene, total, self._id)

    def _set_band(self, party: Party, scene: Scene, band: str) -> Party:
        return REFEREE.change_seat(party, scene, self._id, band=band)

    def _apply(self, party: Party, scene: Scene, action: Action[ScoresCharacter]) -> Party:
        return REFEREE.apply(party, scene, self._id, action)

    def _body(self, bind: Binder[Party], showing: tuple[bool, bool]) -> Built:
        has_sheet, checking = showing
        if not has_sheet:
            return None
        own = bind.within(self._who, self._apply)
        if checking:
            return column(one_check(own), own.shown(reflex_choice(own), lambda who: grt_of(own, who)[1]), gap=2)
        return column(pool_bars(own, is_usual=True), ConditionList(own, condition_hooks(own, self._treat)), gap=2)

    def _treat(self, who: ScoresCharacter, scene: Scene, identity: str) -> ScoresCharacter:
        """It takes the action of whoever is acting, which is the encounter's to record."""
        party = scene.put(turns.treat(scene.latest(self._bind.doc), scene, self._id, identity))
        return self._who(party, scene) or who


ENCOUNTER = EncounterPages(
    turn=lambda bind, light: _Turn(bind, light).card,
    seat=lambda bind, seat: _SeatPanel(bind, seat).layout,
    setup=_setup,
    marks=turns.marks,
    round_name=lambda party: tr("Ambush") if REFEREE.in_ambush(party) else "",
    next_turn=turns.next_turn,
    one_seat_panel=True,
)
