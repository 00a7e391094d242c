"""The help, and what is said of a command that does not exist."""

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
