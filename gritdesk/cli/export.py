"""`gritdesk export` and `gritdesk blank`."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from gritdesk.cli import marks
from gritdesk.cli.messages import complain, warn
from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import about, write_whole
from gritdesk.files.grit import write_grit
from gritdesk.files.opening import is_pdf, open_file
from gritdesk.files.pack_file import bundled_packs
from gritdesk.files.pdf_attachment import MARKS_NOTICE
from gritdesk.render.job import Contents, Layout, PrintJob, PrintOptions, blank_job, print_job
from gritdesk.render.markdown import sheet_markdown
from gritdesk_rules.actions.scene import MemoryWorld, Scene
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Character
from gritdesk_rules.model.errors import Refusal
from gritdesk_rules.sheet.omissions import Part
from gritdesk_rules.text.language import tr
from gritdesk_rules.text.words import did_you_mean, listed, match


def declare(parser: argparse.ArgumentParser) -> None:
    if parser.get_default("command") == "blank":
        parser.add_argument("game", metavar="GAME")
    else:
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
        marks.declare(parser)
    declare_output(parser, can_attach=parser.get_default("command") != "blank")


def declare_output(parser: argparse.ArgumentParser, can_attach: bool) -> None:
    if can_attach:
        parser.add_argument("--no-attachment", action="store_true", help=tr("leave the .grit file out of a PDF"))
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help=tr("the default follows the locale"))
    parser.add_argument("--fillable", action="store_true", help=tr("add form fields to a PDF"))
    parser.add_argument("--save-ink", action="store_true", help=tr("black lines only"))
    parser.add_argument("--layout", type=str.lower, choices=[each.value for each in Layout], default="full")
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        metavar="SECTION,...",
        help=tr("leave out any of: {sections}", sections=", ".join(Part)),
    )
    parser.add_argument("--fresh", action="store_true", help=tr("rested and repaired; the input is not changed"))


def run(options: argparse.Namespace) -> int:
    check_output(options)
    if options.command == "blank":
        warn(_write(_blank_job(options), options))
    else:
        bundles = [each for path in options.files for each in marks.opened(path, options.with_marks)]
        warn(write_sheets([(each, _scene(each)) for each in bundles], options))
    return 0


def opened(path: Path) -> list[Bundle]:
    bundles = open_file(path)
    if is_pdf(path):
        complain(tr("note: {path}: {notice}", path=path, notice=MARKS_NOTICE))
    return bundles


def _part(name: str) -> Part:
    if not (found := match(name, Part)):
        message = tr("--without takes {sections}, and not '{name}'", sections=listed(Part, "or"), name=name)
        raise Refusal(message + did_you_mean(name, Part))
    return Part(found)


def _scene(bundle: Bundle) -> Scene:
    """With the starter content of its own games only: reading the rest takes longer than drawing the sheet."""
    own = frozenset(each.game for each in bundle.documents if isinstance(each, Character))
    return Scene(
        MemoryWorld([*bundled_packs(own).values(), *bundle.packs, *bundle.documents]), games(), now=time.time()
    )


def _contents(options: argparse.Namespace) -> Contents:
    names = (name.strip() for given in options.without for name in given.split(","))
    return Contents(frozenset(_part(name) for name in names if name), options.fresh)


def _blank_job(options: argparse.Namespace) -> PrintJob:
    if not (game := match(options.game, games())):
        raise Refusal(tr("there is no game '{game}'; use {games}", game=options.game, games=listed(games(), "or")))
    return blank_job(game, Bundle(()).scene(), _contents(options))


def check_output(options: argparse.Namespace) -> None:
    output = options.output
    suffix = output.suffix.lower()
    if options.command == "blank" and suffix not in (".pdf", ".png", ".md"):
        raise Refusal(tr("{path}: the name must end in .pdf, .png or .md", path=output))
    if suffix not in (".pdf", ".png", ".md", ".grit"):
        raise Refusal(tr("{path}: the name must end in .pdf, .png, .md or .grit", path=output))
    if options.fillable and suffix != ".pdf":
        raise Refusal(tr("{path}: only a PDF can be fillable", path=output))


def write_sheets(sources: Sequence[tuple[Bundle, Scene]], options: argparse.Namespace) -> list[str]:
    """Returns warnings."""
    return _write(print_job(sources, contents=_contents(options)), options)


def _write(job: PrintJob, options: argparse.Namespace) -> list[str]:
    output = options.output
    suffix = output.suffix.lower()
    if suffix == ".grit":
        if len(job.bundles) > 1:
            raise Refusal(tr("{path}: a .grit file holds one character or party; give one input", path=output))
        with about(output):
            data = write_grit(job.bundles[0])
        write_whole(output, data)
    elif suffix == ".md":
        write_whole(output, "\n".join(map(sheet_markdown, job.sheets)).encode())
    else:
        from gritdesk_ui.printing.output import save_without_display

        attach = not getattr(options, "no_attachment", False)
        chosen = PrintOptions(options.paper or "", options.save_ink, options.fillable, attach, Layout(options.layout))
        return save_without_display(job, chosen, output)
    return []
