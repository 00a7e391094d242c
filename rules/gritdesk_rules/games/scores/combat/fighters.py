"""Between a stored character and a fighter: reading one, playing a rule on it, and storing what changed."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat.context import Context, PlayContext
from gritdesk_rules.combat.drop_in import LentTracks, lent_tracks
from gritdesk_rules.games.scores import pools, tables
from gritdesk_rules.games.scores.character import MAX_POINTS, ScoresCharacter
from gritdesk_rules.games.scores.state import Down, Fighter, Ongoing
from gritdesk_rules.games.scores.stats import stats_of
from gritdesk_rules.model.rows import with_ids
from gritdesk_rules.text.language import shown, tr
from gritdesk_rules.text.words import listed, signed

P = ParamSpec("P")


def tracks_of(scene: Scene, *characters: ScoresCharacter) -> LentTracks:
    return lent_tracks(characters, scene, tables.HIT_SCALE)


def fighter_of(who: ScoresCharacter, scene: Scene, tracks: LentTracks | None = None) -> Fighter:
    """Fighters of one action share their `tracks`, and with them the party's pool."""
    rules = scene.rules(who)
    stats = stats_of(who, rules)
    fighter = Fighter(
        id=who.id,
        stats=stats,
        hea=pools.hea_under(who, stats),
        grt=pools.grt_under(who, stats),
        ongoing=list(map(Ongoing.of, who.conditions)),
        uses_spent={row.name: row.spent for row in who.abilities if row.spent},
        track=(tracks or tracks_of(scene, who)).of(who.id),
        slain=who.slain,
        scars=who.scars,
        groggy=who.groggy,
        unaided_wounds=who.unaided_wounds,
        numbed=who.numbed,
        weary=who.weary,
        comatose=who.sleepless >= rules[tables.COMA],
        reflex=who.reflex,
        cover=who.cover,
        parrying=who.stance.parrying,
        parry_bonus=who.stance.parry_bonus,
        running=who.stance.running,
        acted=who.stance.acted,
        initiative=who.initiative,
    )
    fighter.refresh()
    return fighter


def view_of(who: ScoresCharacter, scene: Scene) -> Fighter:
    """For reading only: a page asks for it many times after one click."""
    return scene.remembered(("fighter", id(who)), lambda: (who, fighter_of(who, scene)))[1]


def with_state(who: ScoresCharacter, fighter: Fighter) -> ScoresCharacter:
    """Without a lent track, which stores itself."""
    spent = fighter.uses_spent
    if any(row.spent != spent.get(row.name, 0) for row in who.abilities):
        who = who.but(abilities=tuple(row.but(spent=spent.get(row.name, 0)) for row in who.abilities))
    who = who.but(
        conditions=with_ids(tuple(each.as_row() for each in fighter.ongoing)),
        slain=fighter.slain,
        scars=fighter.scars,
        groggy=fighter.groggy,
        unaided_wounds=min(fighter.unaided_wounds, MAX_POINTS),
        numbed=fighter.numbed,
        cover=fighter.cover,
        stance=who.stance.but(
            parrying=fighter.parrying, parry_bonus=fighter.parry_bonus, running=fighter.running, acted=fighter.acted
        ),
        initiative=fighter.initiative,
    )
    rules = fighter.stats.rules
    if pools.hea(who, rules) != fighter.hea:
        who = pools.with_hea(who, rules, fighter.hea)
    return who if pools.grt(who, rules) == fighter.grt else pools.with_grt(who, rules, fighter.grt)


def played(
    who: ScoresCharacter,
    scene: Scene,
    rule: Callable[Concatenate[Context, Fighter, P], object],
    /,
    *arguments: P.args,
    **options: P.kwargs,
) -> ScoresCharacter:
    """The character after a rule that concerns no other."""
    tracks = tracks_of(scene, who)
    fighter = fighter_of(who, scene, tracks)
    rule(PlayContext(scene), fighter, *arguments, **options)
    return tracks.store(with_state(who, fighter), scene)


def played_with(
    who: ScoresCharacter, scene: Scene, identity: str, rule: Callable[[Context, Fighter, Fighter], object]
) -> ScoresCharacter:
    """For a rule that also reaches a member of their party, who is put. That may be they themselves."""
    if identity in ("", who.id):
        return played(who, scene, lambda context, fighter: rule(context, fighter, fighter))
    other = scene.get(identity, ScoresCharacter)
    tracks = tracks_of(scene, who, other)
    first = fighter_of(who, scene, tracks)
    second = fighter_of(other, scene, tracks)
    rule(PlayContext(scene), first, second)
    scene.put(with_state(other, second))
    return tracks.store(with_state(who, first), scene)


def ailments(who: ScoresCharacter, scene: Scene) -> list[str]:
    """Without the conditions, which are listed apart."""
    fighter = view_of(who, scene)
    rules = fighter.stats.rules
    state = fighter.down
    states = [shown(state)] if state and state is not Down.KNOCKED_OUT else []
    if fighter.grt == 0 and state is not Down.DEAD and fighter.max_grt:
        states.append(tr("exhausted"))
    if who.groggy:
        states.append(tr("groggy in {scores}", scores=listed(rules[tables.NAMES[key]] for key in who.groggy)))
    return states


def status(who: ScoresCharacter, scene: Scene) -> str:
    states = ailments(who, scene)
    if who.stance.parrying:
        states.append(tr("parrying {bonus}", bonus=signed(who.stance.parry_bonus)))
    if who.stance.running:
        states.append(tr("running"))
    if who.cover != "none":
        states.append(tr("simple cover") if who.cover == "simple" else tr("deep cover"))
    text = ", ".join(states)
    return text[:1].upper() + text[1:]
