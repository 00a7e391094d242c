"""Printing from the command line and from the window."""

import json

import pytest
from PIL import Image, ImageOps
from pypdf import PdfWriter
from PySide6.QtWidgets import QApplication, QProgressDialog

from gritdesk.library.session import Request
from gritdesk_rules.actions.perform import on
from gritdesk_ui.printing.choices import PrintChoices
from gritdesk_ui.printing.preview import Preview
from tests.support import pdfs
from tests.support.driver import finish_tasks, settle
from tests.ui.printing.test_arrangement import tick

pytestmark = pytest.mark.usefixtures("themed")
SECRETS = {"notes": "Zażółć", "story": "Avenge Tam", "inventory": "Stolen key", "trackers": "Doubts"}


@pytest.fixture
def exported(cli, sample_files, tmp_path):
    data = json.loads(sample_files["salvager"].read_bytes()) | {
        "notes": "Zażółć Привет Ωμέγα\nsecond",
        "gm_notes": "Is a clone",
        "goals": "Avenge Tam",
        "player": "Kim",
        "details": {"Hustle": "Cards"},
        "inventory": [{"name": "Stolen key"}],
        "trackers": [{"name": "Doubts", "value": 1, "maximum": 3, "refill": "long"}],
        "money": 4321,
        "hea": 7,
        "sleepless": 2,
    }
    sample_files["salvager"].write_text(json.dumps(data))

    def export(name, *options, sample="salvager"):
        assert cli("export", sample_files[sample], "-o", tmp_path / name, *options)[0] == 0
        return tmp_path / name

    return export


def attached(pdf):
    (file,) = pdfs.reader(pdf).attachment_list
    return json.dumps(json.loads(file.content), ensure_ascii=False)


def test_the_whole_person_reaches_the_pdf_and_markdown_and_the_gms_notes_do_not(exported):
    pdf = exported("a.pdf")
    for text in (pdfs.words(pdf), exported("a.md").read_text("utf-8"), attached(pdf)):
        assert [each for each in (*SECRETS.values(), "Kim", "Cards", "4321") if each not in text] == []
        assert "clone" not in text


@pytest.mark.parametrize(("part", "secret"), SECRETS.items())
def test_a_section_left_out_is_in_neither_the_pages_nor_the_attached_file(exported, part, secret):
    pdf = exported("a.pdf", "--without", part)
    cards = exported("b.pdf", "--without", part, "--layout", "cards")
    everything = pdfs.words(pdf) + attached(pdf) + exported("a.md", "--without", part).read_text("utf-8")
    assert [each for each in SECRETS.values() if each not in everything + pdfs.words(cards)] == [secret]


def test_the_rules_can_be_left_out_and_a_wrong_name_is_refused(exported, cli, sample_files, tmp_path):
    assert "Parry" not in pdfs.words(exported("a.pdf", "--without", " Rules, portrait,", "--without", "story"))
    status, _, error = cli("export", sample_files["salvager"], "-o", tmp_path / "b.pdf", "--without", "note")
    assert (status, "did you mean notes" in error, (tmp_path / "b.pdf").exists()) == (2, True, False)


def test_fresh_prints_a_character_rested_and_leaves_them_alone(exported, sample_files):
    before = sample_files["salvager"].read_bytes()
    fields = pdfs.fields(pdf := exported("a.pdf", "--fresh", "--layout", "phone"))
    assert (fields["hea"], fields["sleepless.1"], fields["trackers.0.value.3"]) == (fields["max_hea"], "/Off", "/Yes")
    assert (json.loads(attached(pdf))["hea"], sample_files["salvager"].read_bytes()) == (None, before)


@pytest.mark.parametrize("sample", ["salvager", "night-watch"])
def test_a_pdf_comes_back_as_it_was_exported(exported, cli, tmp_path, sample):
    pdf = exported("a.pdf", "--fillable", sample=sample)
    grit = exported("a.grit", sample=sample)
    status, _, _ = cli("export", pdf, "-o", tmp_path / "back.grit")
    assert (status, (tmp_path / "back.grit").read_bytes()) == (0, grit.read_bytes())
    assert (cli("check", pdf)[0], cli("show", pdf, "--json")[1]) == (0, cli("show", grit, "--json")[1])


def test_any_other_pdf_is_refused(exported, cli, tmp_path):
    (tmp_path / "cut.pdf").write_bytes(exported("a.pdf").read_bytes()[:2000])
    locked = PdfWriter(clone_from=tmp_path / "a.pdf")
    locked.encrypt("secret")
    locked.write(tmp_path / "locked.pdf")
    for path, cause in (
        (exported("b.pdf", "--no-attachment"), "carries no"),
        (tmp_path / "cut.pdf", "damaged"),
        (tmp_path / "locked.pdf", "password"),
    ):
        status, _, error = cli("show", path)
        assert (status, cause in error, error.count("\n")) == (2, True, 1)


def test_a_party_in_one_pdf_and_in_markdown(exported):
    texts = pdfs.page_texts(exported("party.pdf", sample="night-watch"))
    assert (len(texts), "THE PARTY'S GRIT" in texts[0], "The Archivist" in texts[7]) == (9, True, True)
    assert "\nParty · 4 members\n" in exported("party.md", sample="night-watch").read_text("utf-8")


def test_saving_ink_in_a_png(exported):
    colour, plain = (Image.open(exported(*given)).convert("L") for given in (("a.png",), ("b.png", "--save-ink")))
    assert sum(ImageOps.invert(plain).tobytes()) < 0.9 * sum(ImageOps.invert(colour).tobytes())


def test_a_dropped_pdf_restores_the_character(app, exported):
    app.drop(exported("a.pdf"))
    assert app.doc.hea == 7
    app.click("Tab: Print", "Copy Markdown")
    assert QApplication.clipboard().text().startswith("# The Salvager")


def test_the_preview_follows_each_choice_and_the_choices_are_remembered(samples, tmp_path):
    samples.open("The Duelist", "Print")
    preview = samples.window.findChild(Preview)

    def pages():
        finish_tasks()
        return preview.spread.total, preview.spread.pictures[0].allGray()

    samples.click("Save ink")
    assert pages() == (2, True)
    for title in ("How to play", "Particulars", "Appearance", "Background", "Goals", "Bonds"):
        tick(samples, title)
    assert pages() == (1, True)
    samples.pick("Layout", "Large print")
    assert pages()[0] > 2
    samples.click("Save PDF…")
    samples.choose_file(tmp_path / "large.pdf")
    assert len(pdfs.page_texts(tmp_path / "large.pdf")) == pages()[0]
    again = PrintChoices()
    assert (again.options().layout, again.options().save_ink) == ("large", True)
    samples.open("The Night Watch", "Print")
    samples.click("Include: Rules", "Include: Story")
    assert PrintChoices().contents().without == {"rules", "story"}


def test_a_blank_sheet_from_the_menu(app, tmp_path):
    app.menu("Blank sheet")
    app.pick("Game", "STORYGAME")
    app.click("Save PDF…")
    app.choose_file(tmp_path / "blank.pdf")
    assert "Plot Armor" in pdfs.page_texts(tmp_path / "blank.pdf")[0]


def test_with_no_printer_the_pdf_is_offered(samples, tmp_path, monkeypatch):
    monkeypatch.setattr("gritdesk_ui.printing.printer.is_available", lambda: False)
    samples.open("The Duelist", "Print")
    samples.click("Print…")
    assert "no printer" in samples.text()
    samples.click("Save PDF…")
    samples.choose_file(tmp_path / "sheet.pdf")
    assert "The Duelist" in pdfs.words(tmp_path / "sheet.pdf")


def test_a_cancelled_export_leaves_the_earlier_file_whole(samples, tmp_path, monkeypatch):
    def cancel_halfway(dialog, value):
        if value > 500:
            dialog.cancel()

    monkeypatch.setattr(QProgressDialog, "setValue", cancel_halfway)
    monkeypatch.setattr("gritdesk_ui.printing.exporting.ask_to_save", lambda parent, title, name, chosen: chosen(path))
    (path := tmp_path / "party.pdf").write_text("earlier")
    samples.open("The Night Watch", "Print")
    samples.click("Save PDF…")
    assert (path.read_text(), "Cancelled" in samples.text()) == ("earlier", True)


def test_a_png_named_with_a_dot_is_a_png(samples, tmp_path):
    samples.open("The Duelist", "Print")
    samples.click("Save PNG…")
    samples.choose_file(tmp_path / "Dr. Who")
    assert Image.open(tmp_path / "Dr. Who.png").format == "PNG"


def test_the_log_explains_its_mark_once_an_entry_has_one(samples):
    def rest(who, scene):
        scene.report("Rest")
        scene.say("Removes 2 (assumed).")
        return who

    samples.window.resize(1900, 900)
    samples.open("The Duelist", "Play")
    assert "* Assumed" not in samples.text()
    for _ in range(2):
        samples.workspace.desk.run(Request("Rest", on(samples.doc.id, rest), samples.doc.id))
    settle()
    assert samples.text().count("* Assumed, not the rulebook's") == 1
