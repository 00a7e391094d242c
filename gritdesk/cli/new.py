"""`gritdesk new`."""

import argparse
from pathlib import Path
from random import Random
from uuid import NAMESPACE_OID, uuid4, uuid5

from gritdesk.files.bundle import Bundle, bundle_of
from gritdesk.files.disk import write_whole
from gritdesk.files.grit import SUFFIX, write_grit
from gritdesk.files.opening import open_pack
from gritdesk_rules.actions.perform import perform
from gritdesk_rules.build.archetypes import find_archetype, generate
from gritdesk_rules.content.chosen_packs import with_chosen
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character, Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import listed, match


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.grit")
    parser.add_argument("--level", type=int, metavar="N", help=tr("the default is the game's lowest"))
    parser.add_argument("--seed", metavar="S", help=tr("the same seed and options give the same file"))
    parser.add_argument("--name", default="", help=tr("the default is a random one"))
    about_packs = tr("build with this pack's rules and content; it may be given several times")
    parser.add_argument("--pack", type=Path, action="append", default=[], metavar="FILE", help=about_packs)
    parser.add_argument("--archetype", metavar="NAME", help=tr("the default is a random one"))


def _read_packs(paths: list[Path]) -> list[Pack]:
    """Each may use what those before it define, and wins over them."""
    packs: list[Pack] = []
    for order, path in enumerate(paths):
        packs.append(open_pack(path, packs).but(order=order))
    return packs


def run(options: argparse.Namespace) -> int:
    if (identity := match(options.game, games())) is None:
        raise Refusal(tr("there is no game '{game}'; use {games}", game=options.game, games=listed(games(), "or")))
    if options.output.suffix.lower() != SUFFIX:
        raise Refusal(tr("{file}: the name must end in .grit", file=options.output))
    game = games()[identity]
    packs = _read_packs(options.pack)
    scene = Bundle(tuple(packs)).scene()
    level = game.levels[0] if options.level is None else options.level
    if level not in game.levels:
        raise Refusal(tr("the level must be from {least} to {most}", least=game.levels[0], most=game.levels[-1]))
    archetype = None if options.archetype is None else find_archetype(game, scene, options.archetype)
    names = [each.name for each in packs]
    recipe = repr((game.id, level, options.seed, options.name, archetype.name if archetype else "", *names))
    blank = game.create(str(uuid4() if options.seed is None else uuid5(NAMESPACE_OID, recipe)), options.name, level)
    blank = with_chosen(blank, names)
    perform(lambda scene: scene.put(generate(blank, scene, Random(options.seed), archetype)), scene)
    write_whole(options.output, write_grit(bundle_of(scene.get(blank.id, Character), scene, lambda portrait: None)))
    return 0
