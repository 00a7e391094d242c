"""What a STORYGAME character hands to the Play sheet."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from gritdesk_rules.actions import party
from gritdesk_rules.actions.abilities import set_uses_left
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.drop_in import drop_in_of
from gritdesk_rules.dice.odds import Chance
from gritdesk_rules.games.storygame import content, stats, tables, wording
from gritdesk_rules.games.storygame.character import StorygameAbility, StorygameCharacter
from gritdesk_rules.games.storygame.combat import play, talents, upkeep
from gritdesk_rules.games.storygame.combat.d20 import Test
from gritdesk_rules.games.storygame.content import Talent
from gritdesk_rules.games.storygame.roll_stats import Attack
from gritdesk_rules.model.base import parse
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.model.rows import rows_of
from gritdesk_rules.text.language import shown, tr, trc
from gritdesk_rules.text.words import listed, numeral
from gritdesk_ui.binding import fields
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.storygame.trackers import trackers
from gritdesk_ui.pages.play.parts import Ability, Damage, Field, Group, Marked, Move, Number, SheetParts
from gritdesk_ui.pages.play.told import Told
from gritdesk_ui.widgets.layout import STRETCH, captioned, column, row
from gritdesk_ui.widgets.text import Label

_DANGERS = (
    (trc("a kind of harm", "Ordinary"), (False, False)),
    (tr("Magical"), (True, False)),
    (tr("A save only reduces"), (False, True)),
    (tr("Magical, only reduced"), (True, True)),
)


class _Sheet:
    def __init__(self, bind: Binder[StorygameCharacter], told: Told) -> None:
        self._bind = bind
        self._told = told

    def parts(self) -> SheetParts[StorygameCharacter]:
        return SheetParts(
            numbers=[
                Group(tr("Ability scores"), self._scores, state=self._roll_state),
                Group(tr("Saves"), self._saves, state=self._roll_state),
            ],
            marked=[Marked(tr("Plot Armor and Grit"), trackers(self._bind))],
            damage=Damage(take=self._take_damage, heal=lambda amount: partial(upkeep.regain, amount=amount)),
            time=[
                Move(tr("End round"), party.end_round),
                Move(tr("End fight"), party.end_fight),
                Move(tr("Start game night"), party.start_night, tr("Brings Grit, and every use of a talent or spell.")),
                Move(tr("End game night"), party.end_night, tr("Any Grit that is left is lost.")),
            ],
            arms=[Group(tr("Weapons and armor"), self._arms, state=self._arms_state)],
            abilities=self._abilities,
            abilities_state=lambda who: None,
            gm_says=[
                Field("rating", tr("Attack Rating"), tr("What your attack or defense must reach."), low=1, high=60),
                Field(
                    "damage",
                    tr("Hit for"),
                    tr("The damage of their attack, as a number or dice."),
                    text=True,
                    alone=self._take_damage,
                ),
            ],
            options=[
                Field("modifier", tr("Modifier"), tr("Added to your next roll."), low=-20, high=20),
                Field("danger", tr("Danger"), tr("What sort of harm the next roll is against."), self._dangers),
            ],
            opponent=self._opponent,
            facts=lambda entry: wording.gear_facts(entry, self._bind.rules),
            hint=tr("Click an ability, a save, a weapon or your defense to roll it."),
        )

    # What the GM says

    def _dangers(self) -> list[tuple[str, Any]]:
        """Each is whether it is magical, whether a save only reduces it, and whether it is a surprise."""
        found = [(label, (*kind, False)) for label, kind in _DANGERS]
        if drop_in_of(self._bind.doc, self._bind.scene):
            found += [(tr("Surprise"), (False, False, True))]
            found += [(tr("{danger}, by surprise", danger=label), (*kind, True)) for label, kind in _DANGERS[1:]]
        return found

    def _modifier(self) -> int:
        return self._told.number("modifier") or 0

    def _target(self, who: StorygameCharacter) -> play.Foe:
        return play.Foe(self._told.number("rating") or (who.opponent.rating if self._told.opponent else None))

    def _attacker(self, who: StorygameCharacter) -> play.Foe:
        damage = self._told.text("damage") or (who.opponent.damage if self._told.opponent else "")
        return play.Foe(self._target(who).rating, damage, surprise=self._told.choice("danger")[2])

    def _chance(self, test: Callable[..., Test], *arguments: object) -> float | None:
        try:
            return test(self._bind.doc, self._bind.scene, *arguments).chance
        except Refusal:
            return None

    # Actions

    def _take_damage(self, amount: int) -> Callable[[StorygameCharacter, Scene], StorygameCharacter]:
        return lambda who, scene: play.take_damage(who, scene, amount, self._told.choice("danger")[2])

    def _check(self, name: str, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return play.check_ability(who, scene, name, self._modifier())

    def _save(self, name: str, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        peril = play.Peril(self._told.text("damage"), *self._told.choice("danger"))
        return play.make_save(who, scene, name, peril, self._modifier())

    def _attack(self, key: str, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return play.attack(who, scene, self._target(who), self._modifier(), key)

    def _defend(self, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return play.defend(who, scene, self._attacker(who), self._modifier())

    def _use(self, identity: str, who: StorygameCharacter, scene: Scene) -> StorygameCharacter:
        return talents.use_talent(who, scene, identity, self._modifier())

    # Numbers

    def _roll_state(self, who: StorygameCharacter) -> object:
        return who.fate, who.fades, who.addons, self._modifier()

    def _arms_state(self, who: StorygameCharacter) -> object:
        return self._roll_state(who), who.guards, who.readied, self._target(who)

    def _scores(self, who: StorygameCharacter) -> list[Number]:
        numbers = stats.stats_of(who, self._bind.rules)
        return [
            Number(
                name,
                shown(name),
                numeral(numbers.scores[name].value),
                "\n".join(dict.fromkeys((numbers.scores[name].working, numbers.checks[name].working))),
                chance=self._chance(play.check_test, name, self._modifier()),
                targets=(name, content.CHECK_OF[name]),
                action=partial(self._check, name),
            )
            for name in tables.ABILITIES
        ]

    def _saves(self, who: StorygameCharacter) -> list[Number]:
        return [
            Number(
                name,
                shown(name),
                stats.save_text(who, self._bind.rules, name) or "–",
                stats.save(who, self._bind.rules, name).working,
                use,
                self._chance(play.check_test, name, self._modifier()),
                (name, content.EVERY_SAVE),
                partial(self._save, name),
            )
            for name, use in tables.SAVES.items()
        ]

    def _arms(self, who: StorygameCharacter) -> list[Number]:
        weapons = [each for each in stats.attacks(who) if not each.power]
        first = next((each for each in weapons if each.key == who.readied), weapons[0])
        return [*(self._weapon(who, each, each is first) for each in weapons), self._defense(who)]

    def _weapon(self, who: StorygameCharacter, attack: Attack, is_usual: bool) -> Number:
        foe = self._target(who)
        return Number(
            f"attack {attack.key}",
            attack.name,
            attack.bonus.bonus_text,
            wording.attack_working(attack),
            f"{attack.damage.whole_text} · {shown(attack.reach)}",
            self._chance(play.attack_test, foe, self._modifier(), attack.key) if foe.rating else None,
            (content.ATTACK, attack.reach, content.DAMAGE),
            partial(self._attack, attack.key),
            usual=is_usual,
            name=tr("Attack with {weapon}", weapon=attack.name),
        )

    def _defense(self, who: StorygameCharacter) -> Number:
        defense = stats.defense(who, self._bind.rules)
        foe = self._target(who)
        return Number(
            "defense",
            tr("Defense"),
            defense.bonus_text,
            defense.working,
            listed(each.shown_name for each in (who.armor, who.shield) if each) or shown(tables.UNARMORED),
            self._chance(play.defense_test, foe, self._modifier()) if foe.rating else None,
            (content.DEF, tables.PLOT_ARMOR),
            self._defend,
            name=tr("Defend"),
        )

    # Talents, spells and the class

    def _abilities(self, who: StorygameCharacter) -> list[Ability]:
        rows = sorted(rows_of(who.abilities, Talent), key=lambda each: each[1].is_passive)
        return [*(self._talent(who, *each) for each in rows), *self._class_ability(who)]

    def _talent(self, who: StorygameCharacter, held: StorygameAbility, talent: Talent) -> Ability:
        attack = next((each for each in stats.attacks(who) if each.power and each.row == held.id), None)
        action = partial(self._attack, attack.key) if attack else partial(self._use, held.id)
        return Ability(
            held.id,
            talent.shown_name,
            wording.talent_text(talent, who, attack),
            tr("{grit} Grit", grit=talent.cost) if talent.cost else "",
            (held.uses_left, held.uses) if held.uses else None,
            lambda left: partial(set_uses_left, identity=held.id, left=left),
            [] if talent.is_passive else [Move(tr("Use"), action)],
            talents.is_active(who, talent),
        )

    def _class_ability(self, who: StorygameCharacter) -> Iterator[Ability]:
        if who.calling and (text := wording.class_text(who.calling, who)):
            recover = partial(upkeep.recover, reason=shown(who.calling.trigger), class_trigger=True)
            moves = [Move(tr("Roll the Plot Die"), recover)] if who.calling.trigger else []
            yield Ability("class", who.calling.shown_name, text, moves=moves)

    # The known opponent

    def _opponent(self, bind: Binder[StorygameCharacter]) -> QLayout:
        rating = fields.number(
            bind, tr("Their Attack Rating"), lambda who: who.opponent.rating, partial(_set_opponent, "rating"), 1, 60
        )
        damage = fields.checked_text(
            bind, tr("Their damage"), lambda who: who.opponent.damage, partial(_set_opponent, "damage")
        )
        theirs = row(
            captioned(tr("Their Attack Rating"), row(rating, STRETCH)), (captioned(tr("Their damage"), damage), 1)
        )
        return column(
            theirs,
            bind.label(lambda who: tr("Attack with {weapon}", weapon=stats.readied(who).name), "small", "muted"),
            bind.odds(partial(self._chances, play.attack_test), tr("Attack chances"), rows=2, across=2),
            Label(tr("Defense"), "small", "muted"),
            bind.odds(partial(self._chances, play.defense_test), tr("Defense chances"), rows=2, across=2),
            gap=2,
        )

    def _chances(self, test: Callable[..., Test], who: StorygameCharacter) -> list[Chance]:
        return test(who, self._bind.scene, self._target(who), self._modifier()).chances()


def _set_opponent(field: str, who: StorygameCharacter, scene: Scene, value: object) -> StorygameCharacter:
    return who.but(opponent=parse(type(who.opponent), {**who.opponent.model_dump(), field: value}))


def play_sheet(bind: Binder[StorygameCharacter], told: Told) -> SheetParts[StorygameCharacter]:
    return _Sheet(bind, told).parts()
