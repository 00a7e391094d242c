import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gritdesk.cli.wildcards import expanded


def rewrite(path, **changes):
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), **changes}))
    return path


def test_check_tells_legal_from_unfinished_waived_and_unreadable(cli, sample_files, tmp_path):
    assert cli("check", *sample_files.values())[0] == 0
    status, output, _ = cli("check", path := rewrite(sample_files["beginner"], history=[]))
    assert (status, "Spend 3 starting points" in output) == (1, True)
    status, _, error = cli("check", path, gone := tmp_path / "gone.grit")
    assert (status, error.startswith(f"gritdesk: {gone}: "), error.count("\n")) == (2, True, 1)
    status, output, _ = cli("check", rewrite(path, waived=["starting points"]))
    assert (status, "waived" in output) == (0, True)


def test_show(cli, sample_files):
    facts = json.loads(cli("show", sample_files["soldier"], "--json")[1])
    assert (facts["name"], facts["game"], facts["level"]) == ("The Soldier", "dicepool", 8)
    assert facts["pools"]["Strength + Constitution"] == 5
    assert "\x1b" not in cli("show", rewrite(sample_files["soldier"], notes="\x1b[2Jgone"))[1]


def test_markdown_keeps_text_as_text(cli, sample_files, tmp_path):
    path = rewrite(
        sample_files["soldier"], name="<b>*Ann*</b>", notes="# no\n1. no\n- [x](y)", inventory=[{"name": "a|b"}]
    )
    assert cli("export", path, "-o", tmp_path / "out.md")[0] == 0
    text = (tmp_path / "out.md").read_text("utf-8")
    for expected in (r"# \<b\>\*Ann\*\</b\>", r"\# no", r"1\. no", r"\- \[x\](y)", r"| a\|b | 1 |"):
        assert expected in text


def test_grit_export_is_the_same_file(cli, sample_files, tmp_path):
    for path in sample_files.values():
        assert cli("export", path, "-o", tmp_path / "out.grit")[0] == 0
        assert (tmp_path / "out.grit").read_bytes() == path.read_bytes()


def test_odds(cli):
    outcomes = json.loads(cli("odds", "dicepool", "--dice", 1, "--need", 1, "--hardcore", "--json")[1])["outcomes"]
    assert outcomes == pytest.approx({"success": 1 / 3, "failure": 2 / 3})
    outcomes = json.loads(cli("odds", "dicepool", "--dice", 5, "--vs", 4, "--weapon", "D8", "--json")[1])["outcomes"]
    assert list(outcomes)[:5] == ["loss", "tie", "blocked", "token", "exhaustion 2"]
    assert sum(outcomes.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("odds dicepool --dice 1001 --need 1", "0 to 1,000"),
        ("odds dicepool --dice 5", "--need or --vs"),
        ("odds dicepool --dice 5 --vs 4 --armor 7", "no die '7'"),
        ("odds chess", "invalid choice"),
        ("export a -o c.docx", "must end in"),
        ("show .", "folder"),
        ("--nonsense", "unrecognized"),
    ],
)
def test_an_error_is_one_line_and_exit_2(cli, words, cause):
    status, output, error = cli(*words.split())
    assert (status, output, error.count("\n"), cause in error) == (2, "", 1, True)


def test_two_inputs_do_not_go_into_one_grit_file(cli, sample_files, tmp_path):
    first, second, *_ = sample_files.values()
    status, output, error = cli("export", first, second, "-o", tmp_path / "both.grit")
    assert (status, output, error.count("\n"), "one input" in error) == (2, "", 1, True)
    assert not (tmp_path / "both.grit").exists()


def test_only_the_window_needs_a_display(sample_files, tmp_path):
    bare = {
        key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }

    def run(*words):
        return subprocess.run([sys.executable, "-m", "gritdesk", *words], env=bare, capture_output=True, text=True)

    exported = run("export", sample_files["soldier"], "-o", tmp_path / "out.pdf")
    assert (exported.returncode, exported.stderr) == (0, "")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    if sys.platform == "linux":
        assert "no display" in run().stderr


def run_into(output, *words, **options):
    command = [sys.executable, "-m", "gritdesk", *words]
    return subprocess.run(command, stdout=output, **{"stderr": subprocess.PIPE, **options})


def test_a_closed_pipe_is_silent_and_keeps_the_status(sample_files):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        shown = run_into(pipe, "show", sample_files["soldier"])
        checked = run_into(pipe, "check", rewrite(sample_files["beginner"], history=[]))
        refused = run_into(pipe, "--nonsense", stderr=pipe)
    assert (shown.returncode, shown.stderr, checked.returncode, checked.stderr) == (0, b"", 1, b"")
    assert refused.returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line_and_exit_2(sample_files):
    with Path("/dev/full").open("wb") as full:
        for words in (["show", sample_files["soldier"]], ["--help"]):
            result = run_into(full, *words)
            assert (result.returncode, result.stderr.count(b"\n"), b"disk is full" in result.stderr) == (2, 1, True)


def test_piped_output_is_utf8(sample_files):
    output = run_into(subprocess.PIPE, "show", rewrite(sample_files["soldier"], name="Жанна 李")).stdout.decode()
    assert "Жанна 李" in output
    assert "\\u" not in output


def test_wildcards_expand_as_on_windows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.grit", "a.grit", "[old] c.pdf", "Whom"):
        Path(name).touch()
    assert expanded(["check", "*.grit", "[old]*", "*.toml"]) == ["check", "a.grit", "b.grit", "[old] c.pdf", "*.toml"]
    assert expanded(["--name", "Who?", "--vs", "a.gri?"]) == ["--name", "Who?", "--vs", "a.grit"]
    assert expanded([str(tmp_path / "b*")]) == [str(tmp_path / "b.grit")]
