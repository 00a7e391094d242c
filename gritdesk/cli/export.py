"""`gritdesk export`."""

import argparse
import time

from gritdesk.files.disk import about, write_whole
from gritdesk.files.grit import write_grit
from gritdesk.files.opening import open_file
from gritdesk.render.job import PrintOptions, print_job
from gritdesk.render.markdown import sheet_markdown
from gritdesk_rules.core.errors import Refusal


def export(options: argparse.Namespace) -> list[str]:
    """Returns warnings."""
    output, suffix = options.output, options.output.suffix.lower()
    if suffix not in (".pdf", ".png", ".md", ".grit"):
        raise Refusal(f"{output}: the name must end in .pdf, .png, .md or .grit")
    if suffix == ".grit" and len(options.files) > 1:
        raise Refusal(f"{output}: a .grit file holds one character or party; give one input")
    bundles = [open_file(path) for path in options.files]
    if suffix == ".grit":
        with about(output):
            data = write_grit(bundles[0])
        write_whole(output, data)
        return []
    job = print_job([(each, each.scene(time.time())) for each in bundles])
    if suffix == ".md":
        write_whole(output, "\n".join(map(sheet_markdown, job.sheets)).encode())
        return []
    from gritdesk_ui.printing.output import save_without_display

    return save_without_display(job, PrintOptions(paper=options.paper or ""), output)
