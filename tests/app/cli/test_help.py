"""The help, and what is said of a command that does not exist."""

import os
import re
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["exprot", "ada.grit"], "there is no command or file 'exprot'; did you mean export?"),
        (["exprot", "ada.grit", "-o", "ada.pdf"], "there is no command or file 'exprot'; did you mean export?"),
        (["Library"], "there is no command or file 'Library'; did you mean library?"),
        (["zzz"], "there is no command or file 'zzz'; see gritdesk --help"),
        (["ada.grit", "--json"], "give a command; see gritdesk --help"),
    ],
)
def test_a_mistyped_command_is_named_as_one(cli, tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    assert cli(*words) == (2, "", f"gritdesk: {said}\n")


def test_a_file_without_a_suffix_opens_the_window(cli, tmp_path, monkeypatch):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gritdesk.cli.open_window", opened.append)
    (tmp_path / "exprot").touch()
    cli("exprot")
    assert opened == [["exprot"]]


# In a process of its own, since the language is chosen before the games are loaded.
EVERY_HELP = """
from gritdesk.cli import main
from gritdesk.cli.names import COMMANDS
main(["--help"])
from gritdesk_rules.games.registry import games
actions = ("list", "show", "import", "export", "packs", "use", "check")
for words in (*COMMANDS, *(f"odds {each}" for each in games()), *(f"library {each}" for each in actions)):
    assert main([*words.split(), "--help"]) == 0
main(["new"])
"""


def test_the_help_and_argparses_own_words_follow_the_language():
    environment = os.environ | {"GRITDESK_LANG": "de", "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, "-c", EVERY_HELP], env=environment, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "gritdesk: diese Argumente fehlen: GAME, -o/--output\n")
    english = re.findall(r".*(?<![-\w])(?:the|a|of|and|to|or|for|by|is|usage|options)(?![-\w]).*", done.stdout)
    assert english == [] and done.stdout.count("Aufruf: gritdesk") >= 20
