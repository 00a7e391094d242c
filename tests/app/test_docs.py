"""The docs say what the code does."""

import re
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from gritdesk.language import ENGLISH, LOCALES, catalogue_of, languages
from gritdesk.manual import anchor_of, manual_pages
from gritdesk_rules.content.effects import Alternatives, Effect
from gritdesk_rules.games.registry import games
from tests.support.paths import ROOT

DOCS = ROOT / "docs"


@pytest.mark.parametrize("language", languages())
def test_the_manual_lists_every_value_with_its_source(language):
    subprocess.check_call([sys.executable, "-m", "scripts.rule_tables", language, "check"], cwd=ROOT)


def test_every_field_of_a_pack_is_documented():
    rows = dict(re.findall(r"^\| `([\w.]+)`(.*)", (DOCS / "reference" / "packs.md").read_text("utf-8"), re.MULTILINE))
    for model in (each for game in games().values() for each in game.content_types):
        text = rows.get(model.kind, "") + rows.get(f"GAME.{model.kind.partition('.')[2]}", "")
        documented = {*re.findall(r"`(\w+)`", text.replace("✱", "`effects` `choices`")), "name", "description", "pack"}
        assert text and model.model_fields.keys() <= documented, model.kind


def test_every_key_of_an_effect_and_a_choice_is_documented():
    documented = set(
        re.findall(r"^\| `(\w+)` \|", (DOCS / "reference" / "effects.md").read_text("utf-8"), re.MULTILINE)
    )
    assert {*Effect.model_fields, *Alternatives.model_fields} - documented == set()


def links_of(page):
    """The file and the anchor of each link and picture."""
    for link in re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        yield (page.parent / name if name else page).resolve(), anchor


def anchors_of(page):
    return {anchor_of(each) for each in re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)}


def test_every_link_leads_to_a_file_and_its_heading():
    links = [(page, *link) for page in (*ROOT.glob("*.md"), *DOCS.rglob("*.md")) for link in links_of(page)]
    broken = [each for each in links if not each[1].exists() or (each[2] and each[2] not in anchors_of(each[1]))]
    assert links and broken == []


def test_help_has_every_page_that_is_bundled_and_links_to_no_other():
    bundled = {each for part in ("manual", "rules", "reference") for each in (DOCS / part).rglob("*.*")}
    pages = {page.path for language in languages() for page in manual_pages(language)}
    linked = {path for page in pages for path, _ in links_of(page)}
    assert pages | linked == bundled
    assert {each.suffix for each in linked - pages} == {".png"}


@pytest.mark.parametrize("language", [each for each in languages() if each != ENGLISH])
def test_a_translated_manual_has_the_same_pages_headings_and_pictures(language):
    def outline(page):
        return page.path.name, re.findall(r"^#+ |\(images/\w+", page.markdown, re.MULTILINE)

    english, translated = (
        [outline(page) for page in manual_pages(each) if page.path.is_relative_to(DOCS / "manual")]
        for each in (ENGLISH, language)
    )
    assert translated == english
    assert manual_pages(language)[0].path.parent.name == language


def labels_of(language):
    """All that the window can say, without access keys."""
    catalogue = catalogue_of(language)
    texts = []
    with (LOCALES / "gritdesk.pot").open("rb") as template:
        for message in read_po(template):
            text = message.id[0] if message.pluralizable else message.id
            texts.append(catalogue.pgettext(message.context, text) if message.context else catalogue.gettext(text))
    return {each.replace("&", "") for each in texts}


@pytest.mark.parametrize("language", languages())
def test_the_manual_calls_each_control_what_the_window_calls_it(language):
    pages = [page for page in manual_pages(language) if page.path.is_relative_to(DOCS / "manual")]
    bold = (each for page in pages for each in re.findall(r"\*\*(.+?)\*\*", " ".join(page.markdown.split())))
    named = {part for each in bold for part in each.split(" › ")}
    assert len(named) > 100 and named - labels_of(language) == set()
