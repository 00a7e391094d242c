"""Tries a built or installed GritDesk from the outside, in an empty folder."""

import argparse
import base64
import io
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageGrab
from pypdf import PdfReader

PATIENCE = 60  # seconds


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"smoke: {complaint}")


@dataclass(frozen=True)
class App:
    command: list[str]
    folder: Path

    def start(self, *words: str, display: bool = False) -> subprocess.Popen[str]:
        hidden = {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "PYTHONPATH", *(() if display else ("DISPLAY",))}
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        return subprocess.Popen(
            [*self.command, *words],
            cwd=self.folder,
            env={**environment, "GRITDESK_HOME": str(self.folder / "library")},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *words: str) -> str:
        with self.start(*words) as process:
            try:
                output, errors = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        require(process.returncode == 0, f"gritdesk {' '.join(words)} gave {process.returncode}:\n{output}{errors}")
        return output

    def read(self, sample: str) -> dict[str, str]:
        data: dict[str, str] = json.loads((self.folder / sample).read_bytes())
        return data


def one_sample_a_game(app: App) -> list[str]:
    app.run("samples", "samples")
    samples = [f"samples/{path.name}" for path in sorted((app.folder / "samples").glob("*.grit"))]
    require(samples, "no samples were written")
    app.run("check", *samples)
    return list({game: sample for sample in samples if (game := app.read(sample).get("game"))}.values())


def check_pdf(app: App, samples: list[str]) -> None:
    app.run("export", *samples, "-o", "sheets.pdf")
    reader = PdfReader(app.folder / "sheets.pdf")
    text = "".join("".join(page.extract_text().split()) for page in reader.pages)
    for name in (app.read(sample)["name"] for sample in samples):
        require("".join(name.split()) in text, f"the PDF lacks {name}")
    content = (app.folder / "sheets.pdf").read_bytes()
    require(b"FiraSans" in content and b"IBMPlexSerif" in content, "the PDF is not set in the bundled fonts")


def check_portraits(app: App, sample: str) -> None:
    """Each format goes through Pillow's reader, and then through Qt's on its way into the PDF."""
    kinds = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
    for index, kind in enumerate(kinds):
        picture = io.BytesIO()
        Image.new("RGB", (60, 80), (40 * index, 90, 160)).save(picture, kind)
        data = {**app.read(sample), "portrait": base64.b64encode(picture.getvalue()).decode()}
        (app.folder / f"{kind}.grit").write_text(json.dumps(data))
    for kind in kinds:
        app.run("export", f"{kind}.grit", "-o", "portrait.pdf")
        require(PdfReader(app.folder / "portrait.pdf").pages[0].images, f"the {kind} portrait was not printed")


def window_titles() -> str:
    search = ["xdotool", "search", "--onlyvisible", "--class", "gritdesk", "getwindowname", "%@"]
    return subprocess.run(search, capture_output=True, encoding="utf-8", errors="replace").stdout


def check_window(app: App, sample: str, screenshot: Path | None) -> None:
    name, deadline = app.read(sample)["name"], time.monotonic() + PATIENCE
    with app.start(sample, display=True) as process:
        try:
            while name not in window_titles() and process.poll() is None and time.monotonic() < deadline:
                time.sleep(0.1)
            time.sleep(1)  # lets the page paint, or fail to
            shown = name in window_titles()
            if screenshot:
                ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(screenshot)
        finally:
            process.terminate()
        errors = process.communicate()[1]
    require(shown and "Traceback" not in errors, f"the window did not show {name}:\n{errors}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--window", action="store_true", help="also open the window; needs X11 and xdotool")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="where to save a picture of the last window")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the path of gritdesk, or of a wrapper with options")
    options = parser.parse_args()
    require(options.command, "give the command that starts GritDesk")
    with TemporaryDirectory() as place:
        # A wrapper may start the app as another user. The folder above stays private.
        folder = Path(place, "work")
        folder.mkdir()
        folder.chmod(0o777)
        app = App([str(Path(options.command[0]).absolute()), *options.command[1:]], folder)
        version = app.run("--version").strip()
        samples = one_sample_a_game(app)
        check_pdf(app, samples)
        check_portraits(app, samples[0])
        for sample in samples if options.window else ():
            check_window(app, sample, options.screenshot)
    print(f"smoke: {version} works: {' '.join(options.command)}")


if __name__ == "__main__":
    main()
