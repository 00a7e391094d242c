"""`gritdesk forecast`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from uuid import uuid4

from gritdesk.cli.export import opened
from gritdesk.cli.messages import tell
from gritdesk.files.bundle import Bundle
from gritdesk_rules.actions.scene import Scene
from gritdesk_rules.combat import plans
from gritdesk_rules.combat.context import Style
from gritdesk_rules.combat.forecast import wording
from gritdesk_rules.combat.forecast.simulation import LONGEST_FIGHT, USUAL_ROUNDS, Matchup, matchup_of, play_fights
from gritdesk_rules.combat.forecast.tally import Tally
from gritdesk_rules.combat.referee import referee_of
from gritdesk_rules.content.entries import Content
from gritdesk_rules.dice.odds import whole
from gritdesk_rules.model.documents import Character, Party
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import decimal, did_you_mean, listed, match

USUAL_FIGHTS = 1000
MOST_FIGHTS = 100_000


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help=tr("characters, or a party"))
    foe = tr("a .grit character or an opponent's name; repeat one for several")
    parser.add_argument("--vs", nargs="+", action="extend", required=True, metavar="FOE", help=foe)
    fights = tr("how many fights to play; {count} by default", count=USUAL_FIGHTS)
    parser.add_argument("--fights", default=str(USUAL_FIGHTS), metavar="N", help=fights)
    parser.add_argument("--seed", metavar="S", help=tr("the same seed gives the same result"))
    rounds = tr("where the host game decides attacks, how many rounds to last; {count} by default", count=USUAL_ROUNDS)
    parser.add_argument("--rounds", metavar="N", help=rounds)
    tactics = tr("how both sides fight; sensible by default, with a line on plain tactics beside it")
    parser.add_argument("--tactics", type=str.lower, choices=[each.value for each in Style], help=tactics)
    parser.add_argument("--json", action="store_true")


def run(options: argparse.Namespace) -> int:
    fights = range(_number("--fights", options.fights, MOST_FIGHTS))
    rounds = _number("--rounds", options.rounds, LONGEST_FIGHT) if options.rounds is not None else USUAL_ROUNDS
    seed = str(Random().randrange(1_000_000)) if options.seed is None else options.seed
    party, scene = _gathered([bundle for path in options.files for bundle in opened(path)])
    matchup = replace(_against(party, scene, options.vs, rounds), style=Style(options.tactics or Style.SENSIBLE))
    if options.rounds is not None and matchup.timed_styles:
        matchup = replace(matchup, timed_styles=frozenset(Style))
    tally = play_fights(matchup, scene.games, seed, fights)
    if options.json:
        print(json.dumps(_facts(matchup, tally, seed), indent=2))
        return 0
    plain = None if options.tactics else play_fights(matchup.plain, scene.games, seed, fights)
    for line in _lines(matchup, tally, plain):
        tell(line)
    return 0


def _number(flag: str, text: str, most: int) -> int:
    try:
        return whole(1, most)(text)
    except ValueError as error:
        raise Refusal(f"{flag}: {error}") from None


def _gathered(bundles: Sequence[Bundle]) -> tuple[Party, Scene]:
    """One party, under the first file's house rules. A character who is given twice fights twice."""
    scene = Bundle(()).scene()
    first = bundles[0].main
    members = []
    for bundle in bundles:
        for member in bundle.scene().members(bundle.main):
            members.append(scene.put(member.but(id=str(uuid4())) if scene.find(member.id) else member).id)
    party = first if isinstance(first, Party) else Party(id=str(uuid4()))
    carried = first.carried_rules if party is first else first.carried_rules | first.house_rules
    return scene.put(party.but(members=tuple(members), carried_rules=carried)), scene


def _against(party: Party, scene: Scene, foes: Sequence[str], rounds: int) -> Matchup:
    if not (members := scene.members(party)):
        raise Refusal(tr("The party has no members."))
    game, opponents = _opponents(party, scene, Counter(foes))
    party = plans.add_plan(party, scene, game)
    plan = plans.plans_of(party)[-1].id
    for opponent, count in opponents:
        party = plans.add_group(party, scene, plan, opponent, count)
    if strangers := [each.title for each in members if not referee_of(scene.games[game]).fits(each)]:
        rules = scene.games[game].name
        raise Refusal(
            tr("This fight is played by {game}, which leaves out {names}.", game=rules, names=listed(strangers))
        )
    return matchup_of(party, scene, plans.plan_of(party, plan), rounds)


def _opponents(party: Party, scene: Scene, foes: Counter[str]) -> tuple[str, list[tuple[Content, int]]]:
    """Under the members' own game if it has them, or else under a drop-in that they all have on."""
    own = plans.likeliest_game(party, scene)
    members = scene.members(party)
    shared = [game.id for game in scene.games.values() if game.id != own and all(map(referee_of(game).fits, members))]
    refusals = []
    for game in (own, *shared):
        try:
            return game, [(each, count) for foe, count in foes.items() for each in _foe(foe, scene, game)]
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _foe(text: str, scene: Scene, game: str) -> Iterator[Content]:
    catalog = scene.catalog(referee_of(scene.games[game]).opponent)
    known = {name: each for each in catalog for name in (each.shown_name, each.name)}
    if name := match(text, known):
        yield known[name]
    elif Path(text).suffix.lower() in (".grit", ".pdf"):
        for bundle in opened(Path(text)):
            yield from (plans.villain(each, bundle.scene(), game) for each in bundle.scene().members(bundle.main))
    else:
        missing = tr("{game} has no opponent '{name}'", game=scene.games[game].name, name=text)
        raise Refusal(missing + did_you_mean(text, known))


def _names(members: Sequence[Character]) -> list[str]:
    """Each once, since they are the keys of `down`."""
    names: list[str] = []
    for member in members:
        numbered = (f"{member.title} {number}" for number in range(2, len(members) + 2))
        names.append(next(each for each in (member.title, *numbered) if each not in names))
    return names


def _facts(matchup: Matchup, tally: Tally, seed: str) -> dict[str, object]:
    return {
        "game": matchup.plan.game,
        "seed": seed,
        "tactics": matchup.style.value,
        "fights": tally.fights,
        "outcomes": tally.outcomes,
        "down": dict(zip(_names(matchup.members), tally.down, strict=True)),
        "anyone_down": tally.anyone_down,
        "rounds": tally.mean_rounds,
        "costs": {cost.key: mean for cost, mean in tally.costs.items()},
        "margin": tally.margin,
    }


def _lines(matchup: Matchup, tally: Tally, plain: Tally | None) -> Iterator[str]:
    rows = [(each.label, wording.estimate(each.probability, tally)) for each in wording.outcome_chances(matchup, tally)]
    for name, chance in zip(_names(matchup.members), tally.down, strict=True):
        rows.append((tr("{name} goes down", name=name), wording.estimate(chance, tally)))
    rows.append((tr("Rounds, on average"), decimal(f"{tally.mean_rounds:.1f}")))
    costs = [(tr("Cost: {what}", what=label), figure) for label, figure in wording.cost_figures(tally)]
    rows = costs + rows if matchup.reserve else rows + costs
    width = max(len(label) for label, _ in rows)
    if found := wording.verdict(matchup, tally):
        yield found[0]
    yield from (f"{label:<{width}}  {figure:>6}" for label, figure in rows)
    yield ""
    if plain:
        yield wording.plain_text(matchup, plain)
    yield wording.margin_text(tally)
    yield matchup.statement
