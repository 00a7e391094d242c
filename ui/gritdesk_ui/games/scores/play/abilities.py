"""The powers on the sheet: the character's own, and the basic ones that everyone has."""

from collections.abc import Iterator
from functools import partial

from gritdesk_rules.actions import abilities
from gritdesk_rules.actions.scene import Action
from gritdesk_rules.games.scores import sources, tables, wording
from gritdesk_rules.games.scores.character import Cover, PowerRow, ScoresCharacter
from gritdesk_rules.games.scores.combat import powers, turns
from gritdesk_rules.games.scores.combat.fighters import view_of
from gritdesk_rules.games.scores.combat.rules.powers import active_row
from gritdesk_rules.games.scores.content import Power
from gritdesk_rules.text.language import shown, tr
from gritdesk_ui.binding.binder import Binder
from gritdesk_ui.games.scores.play.rolls import Rolls
from gritdesk_ui.pages.play.parts import Ability, Move


def _standard(action: Action[ScoresCharacter]) -> Action[ScoresCharacter]:
    return partial(turns.standard_on_sheet, action=action)


class Powers:
    def __init__(self, bind: Binder[ScoresCharacter], rolls: Rolls) -> None:
        self._bind = bind
        self._rolls = rolls

    def state(self, who: ScoresCharacter) -> object:
        """All that the cards follow beside the build."""
        on_track = view_of(who, self._bind.scene).track is not None
        return who.conditions, who.cover, who.stance, on_track, [(each.id, each.title) for each in self._crew(who)]

    def all(self, who: ScoresCharacter) -> list[Ability]:
        held = sorted(sources.power_rows(who), key=lambda pair: pair[1].always_on)
        return [*(self._own(who, row, power) for row, power in held), *self._basic(who)]

    def _crew(self, who: ScoresCharacter) -> list[ScoresCharacter]:
        """The others of their party."""
        scene = self._bind.scene
        members = scene.members(scene.group_of(who))
        return [each for each in members if isinstance(each, ScoresCharacter) and each.id != who.id]

    def _own(self, who: ScoresCharacter, row: PowerRow, power: Power) -> Ability:
        rules = self._bind.rules
        moves = [] if power.always_on else [Move(tr("Use"), self._rolls.using(power))]
        if moves and power.restores:
            moves += (
                Move(tr("On {name}", name=each.title), self._rolls.using(power, each.id)) for each in self._crew(who)
            )
        return Ability(
            row.id,
            power.shown_name,
            wording.sheet_text(power, who, rules),
            wording.power_kind(power, rules),
            uses=(row.uses_left, row.uses) if row.uses else None,
            set_uses=lambda left: partial(abilities.set_uses_left, identity=row.id, left=left),
            moves=moves,
            active=active_row(view_of(who, self._bind.scene), power) is not None,
        )

    def _basic(self, who: ScoresCharacter) -> Iterator[Ability]:
        rules = self._bind.rules
        texts = wording.basic_powers(rules, view_of(who, self._bind.scene).track is not None)
        basic = partial(Ability, group=tr("Basic powers"))
        standard = shown("standard")
        aid = [Move(tr("Receive"), powers.receive_aid, tr("From someone else."), name=tr("Receive aid"))]
        aid += (
            Move(tr("On {name}", name=each.title), partial(turns.aid_on_sheet, patient=each.id))
            for each in self._crew(who)
        )
        covers: dict[Cover, str] = {"simple": tr("Simple"), "deep": tr("Deep"), "none": tr("Leave")}
        cover = [
            Move(text, partial(turns.cover_on_sheet, cover=key)) for key, text in covers.items() if key != who.cover
        ]
        use = partial(Move, tr("Use"))
        yield basic("convert", tr("Convert"), texts["convert"], shown("free"), moves=[use(powers.convert)])
        yield basic(
            "parry",
            tr("Parry"),
            texts["parry"],
            standard,
            moves=[use(_standard(powers.parry))],
            active=who.stance.parrying,
        )
        yield basic(
            "run", tr("Run"), texts["run"], standard, moves=[use(_standard(powers.run))], active=who.stance.running
        )
        yield basic("cover", tr("Seek cover"), texts["cover"], standard, moves=cover, active=who.cover != "none")
        yield basic("aid", tr("Give aid"), texts["aid"], standard, moves=aid)
        called = f"{texts['called']} {tr('It is in the menu of each weapon.')}"
        yield basic(
            "called", tr("Call shot"), called, f"{standard} · {tr('{cost} GRT', cost=rules[tables.CALLED_SHOT])}"
        )
