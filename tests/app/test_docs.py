"""The docs say what the code does."""

import re
import subprocess
import sys

import pytest

from gritdesk.language import languages
from gritdesk_rules.games.registry import games
from tests.support.paths import ROOT


@pytest.mark.parametrize("language", languages())
def test_the_manual_lists_every_value_with_its_source(language):
    subprocess.check_call([sys.executable, "-m", "scripts.rule_tables", language, "check"], cwd=ROOT)


def test_every_field_of_a_pack_is_documented():
    rows = dict(re.findall(r"^\| `([\w.]+)`(.*)", (ROOT / "docs" / "packs.md").read_text("utf-8"), re.MULTILINE))
    for model in (each for game in games().values() for each in game.content_types):
        text = rows.get(model.kind, "") + rows.get(f"GAME.{model.kind.partition('.')[2]}", "")
        documented = {*re.findall(r"`(\w+)`", text.replace("✱", "`effects` `choices`")), "name", "description", "pack"}
        assert text and model.model_fields.keys() <= documented, model.kind


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    links = [page.parent / to for page in pages for to in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))]
    assert links and [each for each in links if not each.exists()] == []
