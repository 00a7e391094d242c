"""`gritdesk check`."""

import argparse
from pathlib import Path

from gritdesk.cli.export import opened
from gritdesk.cli.messages import complain, tell
from gritdesk.files.opening import is_pack, open_pack
from gritdesk.files.pack_file import bundled_packs
from gritdesk_rules.content.packs import all_entries, clashes
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Pack
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.text.language import tr, trn

_KINDS = {"illegal": tr("illegal"), "unfinished": tr("unfinished")}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")


def run(options: argparse.Namespace) -> int:
    """The worst of the files' results. A pack may use what the packs before it define."""
    worst = 0
    packs: list[Pack] = []
    for path in options.files:
        try:
            if is_pack(path):
                packs.append(pack := open_pack(path, packs))
                entries = trn("{count} entry", "{count} entries", len(all_entries(pack, games())))
                rules = trn("{count} rule", "{count} rules", len(pack.house_rules))
                tell(tr("{path}: a sound pack, with {entries} and {rules}", path=path, entries=entries, rules=rules))
            else:
                worst = max(worst, _check_characters(path))
        except Refusal as refusal:
            complain(str(refusal))
            worst = 2
    for clash in clashes([*bundled_packs().values(), *packs], games()) if packs else ():
        tell(tr("clash: {clash}", clash=clash))
    return worst


def _check_characters(path: Path) -> int:
    scenes = [(bundle.main, bundle.scene()) for bundle in opened(path)]
    found = [(who, problem) for main, scene in scenes for who in scene.members(main) for problem in scene.problems(who)]
    legal = not any(problem.counts for _, problem in found)
    tell(tr("{path}: legal", path=path) if legal else tr("{path}: not legal", path=path))
    for character, problem in found:
        if problem.kind != "optional":
            standing = tr("waived") if problem.waived else _KINDS[problem.kind]
            tell(f"  {character.title}: {standing}: {problem.text}")
    return 0 if legal else 1
