"""`gritdesk samples`."""

import argparse
from pathlib import Path

from gritdesk.files.bundle import Bundle, bundle_of
from gritdesk.files.disk import about, file_name, write_whole
from gritdesk.files.grit import SUFFIX, write_grit
from gritdesk.library.managing import all_samples
from gritdesk_rules.games.registry import games


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")


def run(options: argparse.Namespace) -> int:

    with about(options.folder):
        options.folder.mkdir(parents=True, exist_ok=True)
    samples = Bundle(tuple(all_samples(games())))
    for sample in samples.documents:
        path = options.folder / file_name(sample.title.lower().removeprefix("the ").replace(" ", "-"), SUFFIX)
        write_whole(path, write_grit(bundle_of(sample, samples.scene(), samples.pictures.get)))
        print(path)
    return 0
