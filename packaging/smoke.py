"""Tries a built or installed GritDesk from the outside, in an empty folder."""

import argparse
import base64
import io
import json
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageCms
from pypdf import PdfReader

from gritdesk_ui.fonts import FILES as FONT_FILES
from installed import App, in_empty_folder, require, take_screenshot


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
    families = {family for path in FONT_FILES if (family := path.stem.partition("-")[0]).encode() in content}
    # One for the text, and one for each game's headings.
    require(len(families) > len(samples), f"of the bundled fonts, the PDF has only {families}")


def check_portraits(app: App, sample: str) -> None:
    """Each format goes through Pillow's reader and colour profiles, and then through Qt on its way into the PDF."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for index, kind in enumerate(("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")):
        picture = io.BytesIO()
        Image.new("RGB", (60, 80), (40 * index, 90, 160)).save(picture, kind, icc_profile=profile)
        data = {**app.read(sample), "portrait": base64.b64encode(picture.getvalue()).decode()}
        (app.folder / f"{kind}.grit").write_text(json.dumps(data))
        app.run("export", f"{kind}.grit", "-o", "portrait.pdf")
        require(PdfReader(app.folder / "portrait.pdf").pages[0].images, f"the {kind} portrait was not printed")


def check_new(app: App, samples: list[str]) -> None:
    for game in (app.read(sample)["game"] for sample in samples):
        app.run("new", game, "-o", "new.grit", "--seed", "1")
        app.run("check", "new.grit")


def check_forecast(app: App, heroes: str) -> None:
    forecast = app.json("forecast", heroes, "--vs", "Toll-road bandit", "--fights", "400", "--seed", "1")
    whole = forecast["fights"] == 400 and abs(sum(forecast["outcomes"].values()) - 1) < 1e-6
    require(whole, f"the forecast does not add up: {forecast}")


def check_german(app: App, sample: str) -> None:
    german = replace(app, settings={**app.settings, "GRITDESK_LANG": "de"})
    require(german.run("show", sample) != app.run("show", sample), "the sheet is not translated")


def check_commands(app: App) -> list[str]:
    """Returns a sample of each game."""
    samples = one_sample_a_game(app)
    check_pdf(app, samples)
    check_portraits(app, samples[0])
    check_new(app, samples)
    check_forecast(app, "samples/soldier.grit")
    check_german(app, samples[0])
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--window", action="store_true", help="also open the window; needs X11 and xdotool")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="where to save a picture of the last window")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the path of gritdesk, or of a wrapper with options")
    options = parser.parse_args()
    with in_empty_folder(options.command) as app:
        version = app.run("--version").strip()
        samples = check_commands(app)
        for sample in samples if options.window else ():
            with app.window(app.read(sample)["name"], sample):
                if options.screenshot:
                    take_screenshot(options.screenshot)
    print(f"smoke: {version} works: {' '.join(options.command)}")


if __name__ == "__main__":
    main()
