"""PDFs that another program joined, split or flattened are read rightly, or refused with the cause."""

import shutil
import subprocess

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter

from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import write_grit
from gritdesk.files.returned import open_returned
from gritdesk_rules.model.errors import Refusal
from tests.support.campaign import samples_of
from tests.support.pdfs import mark, name_of
from tests.ui.printing.test_fillable import widgets
from tests.ui.printing.test_released_sheets import RELEASED

needs_poppler = pytest.mark.skipif(not shutil.which("pdfunite"), reason="needs poppler")
FIRST, SECOND, DUELIST = (
    type(each).model_validate(each.model_dump()) for each in (*samples_of("scores")[:2], samples_of("dicepool")[-1])
)


@pytest.fixture
def sheet(themed, cli, tmp_path):
    def export(who, marks, name=""):
        path = tmp_path / f"{name or getattr(who, 'name', who)}.pdf"
        if isinstance(who, str):
            assert cli("blank", who, "--fillable", "-o", path)[0] == 0
        else:
            (tmp_path / "in.grit").write_bytes(write_grit(Bundle((who,))))
            assert cli("export", tmp_path / "in.grit", "--fillable", "-o", path)[0] == 0
        return mark(path, marks)

    return export


def appended(out, first, second):
    """Keeps neither attachment."""
    writer = PdfWriter()
    writer.append(first)
    writer.append(second)
    writer.write(out)
    return out


def appended_to_the_first(out, first, second):
    writer = PdfWriter(clone_from=first)
    writer.append(second)
    writer.write(out)
    return out


def united(out, first, second):
    subprocess.run(["pdfunite", first, second, out], check=True)
    return out


def separated(path, page):
    out = path.with_name(f"page{page}.pdf")
    subprocess.run(["pdfseparate", "-f", str(page), "-l", str(page), path, out], check=True)
    return out


every_way_to_join = pytest.mark.parametrize(
    "join", [appended, appended_to_the_first, pytest.param(united, marks=needs_poppler)]
)


def read(path, *library):
    found = open_returned(path, Bundle(library).scene())
    return {each.bundle.main.name: each.bundle.main for each in found}, [line for e in found for line in e.skipped]


@every_way_to_join
def test_joined_sheets_each_keep_their_own_marks(sheet, tmp_path, join):
    path = join(tmp_path / "both.pdf", sheet(FIRST, {"player": "Kim"}), sheet(SECOND, {"money": "5"}))
    expected = {FIRST.name: FIRST.but(player="Kim"), SECOND.name: SECOND.but(money=5)}
    assert read(path, FIRST, SECOND) == (expected, [])


@every_way_to_join
def test_joined_copies_of_one_blank_are_two_characters(sheet, tmp_path, join):
    blanks = [sheet("horror", {"name": name, "state": state}, name) for name, state in (("A", "red"), ("B", "yellow"))]
    found, skipped = read(join(tmp_path / "both.pdf", *blanks))
    states = {name: who.addons["horror.track"]["state"] for name, who in found.items()}
    assert (states, skipped) == ({"A": "red", "B": "yellow"}, [])


def test_an_unmarked_sheet_that_lost_its_file_is_named(sheet, tmp_path):
    path = appended_to_the_first(tmp_path / "both.pdf", sheet(FIRST, {}), sheet(SECOND, {}))
    found, (skipped,) = read(path)
    assert found == {FIRST.name: FIRST} and skipped.startswith(f"{SECOND.name} is skipped")


def test_two_marked_sheets_of_one_character_are_refused(sheet, tmp_path):
    path = appended(tmp_path / "both.pdf", sheet(FIRST, {"hea": "3"}, "a"), sheet(FIRST, {"hea": "4"}, "b"))
    with pytest.raises(Refusal, match="two marked sheets of one character"):
        read(path, FIRST)


@needs_poppler
def test_each_page_of_a_split_sheet_has_its_own_marks(sheet, cli):
    path = sheet(DUELIST, {"gear.0.worn_to": "6", "exhaustion.1": True, "goals": "Win"})
    front, back = (read(separated(path, page)) for page in (1, 2))
    assert (front[1], back) == ([], ({DUELIST.name: DUELIST.but(goals="Win")}, []))
    text = cli("show", path.with_name("page1.pdf"), "--with-marks")[1]
    assert text.startswith(DUELIST.name) and "d8 → (d6)" in text and front[0][DUELIST.name].exhaustion == 1


def page_alone(path, number):
    writer = PdfWriter()
    writer.append(path, pages=[number])
    writer.write(path)
    return path


def test_one_page_of_a_strangers_sheet_makes_no_character(sheet):
    with pytest.raises(Refusal, match="only some pages"):
        read(page_alone(sheet(FIRST, {"goals": "Win"}), 1))


def test_part_of_a_long_text_never_replaces_all_of_it(sheet):
    who = FIRST.but(notes="\n".join(f"Line {number}" for number in range(150)))
    path = sheet(who, {"notes": "Cut"})
    page = next(at for at, each in enumerate(PdfReader(path).pages) if "notes" in map(name_of, widgets(each)))
    found, (skipped,) = read(page_alone(path, page), who)
    assert found[who.name].notes.startswith(who.notes) and "“Cut” is kept in the notes" in skipped


@pytest.mark.parametrize(
    ("join", "cause"),
    [(appended_to_the_first, "the same names"), pytest.param(united, "names short", marks=needs_poppler)],
)
def test_joined_sheets_of_the_last_release_come_in_as_exported_and_say_why(tmp_path, join, cause):
    found, (skipped,) = read(join(tmp_path / "both.pdf", RELEASED / "scores.pdf", RELEASED / "dicepool.pdf"))
    assert found["The Marshal"].money == 120 and found.keys() <= {"The Marshal", "The Duelist"} and cause in skipped


def test_they_are_refused_if_their_files_are_lost_too(tmp_path):
    with pytest.raises(Refusal, match="joined several sheets"):
        read(appended(tmp_path / "both.pdf", RELEASED / "scores.pdf", RELEASED / "dicepool.pdf"))


@needs_poppler
def test_a_split_sheet_of_the_last_release_renames_nobody(tmp_path):
    found, (skipped,) = read(separated(tmp_path / shutil.copy(RELEASED / "scores.pdf", tmp_path), 1))
    assert list(found) == ["The Marshal"] and "joined or split" in skipped


@pytest.mark.parametrize("released", [False, True])
def test_a_flattened_sheet_says_that_its_marks_cannot_be_read(sheet, tmp_path, released):
    document = pypdfium2.PdfDocument(RELEASED / "scores.pdf" if released else sheet(FIRST, {}))
    document.init_forms()
    for page in document:
        pypdfium2.raw.FPDFPage_Flatten(page, 0)
    document.save(path := tmp_path / "flat.pdf")
    assert "was flattened" in " ".join(read(path)[1])


def test_a_sheet_that_never_was_a_form_has_no_such_warning(themed, cli, sample_files, tmp_path):
    assert cli("export", sample_files["marshal"], "-o", tmp_path / "a.pdf")[0] == 0
    assert read(tmp_path / "a.pdf")[1] == []


@pytest.mark.parametrize("game", ["dicepool", "horror", "scores", "storygame"])
def test_what_a_blank_came_with_is_not_the_players_writing(sheet, game):
    found, skipped = read(sheet(game, {"name": "Ada"}))
    assert (found["Ada"].notes, skipped) == ("", [])


def test_a_blanks_spare_chain_is_not_armor(sheet):
    found, skipped = read(sheet("dicepool", {"name": "Ada", "gear.0.name": "Ladle", "gear.0.worn_to": "8"}))
    assert (found["Ada"].notes, skipped) == ("", [])


@pytest.mark.parametrize("typed", ["1.5", "1,5", "1-5", "1 5"])
def test_a_fraction_of_a_use_is_no_maximum(sheet, typed):
    knight = next(each for each in samples_of("storygame") if each.name == "The Hedge Knight")
    found, (skipped,) = read(sheet(knight, {"talents.0.uses": typed}))
    assert "not a whole number" in skipped
    assert [(each.uses, each.spent) for each in found[knight.name].abilities] == [(2, 0), (1, 0)]
