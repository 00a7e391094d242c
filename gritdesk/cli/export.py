"""`gritdesk export` and `gritdesk blank`."""

import argparse
import time
from pathlib import Path

from gritdesk.cli import marks
from gritdesk.cli.messages import complain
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
        parser.add_argument("--no-attachment", action="store_true", help="leave the .grit file out of a PDF")
        marks.declare(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="the default follows the locale")
    parser.add_argument("--fillable", action="store_true", help="add form fields to a PDF")
    parser.add_argument("--save-ink", action="store_true", help="black lines only")
    parser.add_argument("--layout", type=str.lower, choices=[each.value for each in Layout], default="full")
    parser.add_argument(
        "--without", action="append", default=[], metavar="SECTION,...", help=f"leave out any of: {', '.join(Part)}"
    )
    parser.add_argument("--fresh", action="store_true", help="rested and repaired; the input is not changed")


def run(options: argparse.Namespace) -> int:
    for warning in export(options):
        complain(tr("warning: {warning}", warning=warning))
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
    return Scene(MemoryWorld([*bundled_packs(own).values(), *bundle.documents]), games(), now=time.time())


def _job(options: argparse.Namespace) -> PrintJob:
    names = (name.strip() for given in options.without for name in given.split(","))
    contents = Contents(frozenset(_part(name) for name in names if name), options.fresh)
    if options.command == "export":
        bundles = [each for path in options.files for each in marks.opened(path, options.with_marks)]
        sources = [(each, _scene(each)) for each in bundles]
        return print_job(sources, contents=contents)
    if not (game := match(options.game, games())):
        raise Refusal(tr("there is no game '{game}'; use {games}", game=options.game, games=listed(games(), "or")))
    return blank_job(game, Bundle(()).scene(), contents)


def export(options: argparse.Namespace) -> list[str]:
    """Returns warnings."""
    output = options.output
    suffix = options.output.suffix.lower()
    one_only = tr("{path}: a .grit file holds one character or party; give one input", path=output)
    if options.command == "blank" and suffix not in (".pdf", ".png", ".md"):
        raise Refusal(tr("{path}: the name must end in .pdf, .png or .md", path=output))
    if suffix not in (".pdf", ".png", ".md", ".grit"):
        raise Refusal(tr("{path}: the name must end in .pdf, .png, .md or .grit", path=output))
    if options.fillable and suffix != ".pdf":
        raise Refusal(tr("{path}: only a PDF can be fillable", path=output))
    if suffix == ".grit" and len(options.files) > 1:
        raise Refusal(one_only)
    job = _job(options)
    if suffix == ".grit":
        if len(job.bundles) > 1:
            raise Refusal(one_only)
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
