"""Marks through the commands that write."""

import json

from tests.ui.printing.test_marks import mark, pdf, sample  # noqa: F401


def test_export_and_library_import_take_marks(pdf, cli, tmp_path):  # noqa: F811
    who = sample("scores")
    path = mark(pdf([who]), {"hea": "9"})
    assert cli("export", path, "--with-marks", "-o", tmp_path / "out.grit") == (0, "", "")
    assert json.loads((tmp_path / "out.grit").read_text("utf-8"))["hea"] == 9
    assert cli("library", "import", tmp_path / "in.grit")[0] == 0
    edited = json.loads((tmp_path / "in.grit").read_bytes()) | {"player": "Kim", "money": 77}
    (tmp_path / "edited.grit").write_text(json.dumps(edited))
    assert cli("library", "import", tmp_path / "edited.grit", "--prefer", "file")[0] == 0
    status, out, err = cli("library", "import", mark(path, {"player": "Robin"}))
    assert status == 0 and "with the marks" in out and "Kim" in err and "Robin" in err
    facts = json.loads(cli("library", "show", who.id, "--json")[1])
    assert (facts["hea"], facts["player"], facts["money"]) == (9, "Kim", 77)
