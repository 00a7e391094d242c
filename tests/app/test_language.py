"""The translations are whole and fresh, and nothing that is stored depends on them."""

import json
import os
import subprocess
import sys

import pytest

from gritdesk import language
from gritdesk_rules.games.registry import games
from scripts import catalogue
from tests.support.paths import ROOT


def run(*words, **environment):
    command = [sys.executable, "-m", *map(str, words)]
    environment = os.environ | environment
    done = subprocess.run(
        command, cwd=ROOT, env=environment | {"PYTHONUTF8": "1"}, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def texts(messages):
    return {(each.context, *catalogue.forms(each.id)) for each in messages if each.id}


@pytest.fixture(scope="module")
def in_the_code():
    return texts(catalogue.extracted())


@pytest.mark.parametrize("path", [catalogue.TEMPLATE, *catalogue.translations()], ids=lambda path: path.parts[-3])
def test_no_catalogue_is_stale(path, in_the_code):
    assert texts(catalogue.read(path)) ^ in_the_code == set(), "run: python -m scripts.catalogue"


@pytest.mark.parametrize("path", catalogue.translations(), ids=lambda path: path.parts[-3])
def test_a_translation_is_whole_and_compiled(path):
    assert list(catalogue.faults(catalogue.read(path))) == []
    assert path.with_suffix(".mo").read_bytes() == catalogue.compiled(catalogue.read(path))


@pytest.mark.parametrize(
    ("variable", "preferred", "system", "chosen"),
    [
        ("", "", ["fr-FR", "de-CH", "en"], "de"),
        ("", "en", ["de_DE.UTF-8"], "en"),
        ("", "system", ["de_AT"], "de"),
        ("DE", "en", ["en"], "de"),
        ("xx", "", ["C"], "en"),
    ],
)
def test_the_variable_comes_before_the_preference_and_the_system(monkeypatch, variable, preferred, system, chosen):
    used = []
    monkeypatch.setenv("GRITDESK_LANG", variable)
    monkeypatch.setattr(language, "use_language", used.append)
    language.choose_language(preferred, system)
    assert used == [chosen]


@pytest.mark.parametrize("game", games())
def test_a_character_made_in_german_is_the_same_in_english(game, tmp_path, cli):
    new = ("new", game, "--level", 5, "--seed", 1, "-o")
    cli(*new, tmp_path / "en.grit")
    run("gritdesk", *new, tmp_path / "de.grit", GRITDESK_LANG="de")
    assert (tmp_path / "de.grit").read_bytes() == (tmp_path / "en.grit").read_bytes()
    shown = ("show", tmp_path / "de.grit", "--json")
    assert json.loads(run("gritdesk", *shown, GRITDESK_LANG="de")) == json.loads(cli(*shown)[1])


def test_plain_text_follows_the_preference(sample_files, home):
    home.mkdir(exist_ok=True)
    (home / "preferences.ini").write_text("[General]\nlanguage=de\n")
    assert "Erschöpfung" in run("gritdesk", "show", sample_files["soldier"], GRITDESK_LANG="")


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize("spoken", ["pseudo", *language.languages()[1:]])
def test_no_text_is_untranslated_or_cut_short(spoken, game):
    assert run("tests.support.sweep", spoken, game) == ""
