"""A sheet as its owner arranges it, in the preview and on paper."""

import json
from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import write_grit
from gritdesk.files.pictures import read_picture
from gritdesk.render.job import PrintOptions, print_job
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Arrangement
from gritdesk_rules.sheet import arrangement as edits
from gritdesk_rules.sheet.assembly import sheet_of
from gritdesk_ui.printing.drawing import Region
from gritdesk_ui.printing.layouts import paginated
from gritdesk_ui.printing.output import pdf_of, picture_of
from gritdesk_ui.printing.preview import Preview
from tests.support import pdfs
from tests.support.campaign import samples_of
from tests.support.driver import finish_tasks, settle

pytestmark = pytest.mark.usefixtures("themed")
every_game = pytest.mark.parametrize("game", games())


def job_of(who, *pictures):
    bundle = Bundle((who,), {each.hash: each for each in pictures})
    return print_job([(bundle, bundle.scene())])


def places(job, **options):
    """The page and the area at which each section begins."""
    found = {}
    for number, page in enumerate(paginated(job, PrintOptions("a4", **options)), start=1):
        for item, at in (each for leaf in page.leaves for each in leaf.drawing.walk(leaf.transform)):
            if isinstance(item, Region):
                found.setdefault(item.key, (number, at.mapRect(item.area)))
    return found


def red_picture():
    Image.new("RGB", (300, 300), "red").save(data := BytesIO(), "PNG")
    return read_picture(data.getvalue())


def pick(app, title):
    sections = app.find("Sections")
    (item,) = sections.findItems(title, Qt.MatchFlag.MatchExactly)
    sections.setCurrentItem(item)
    return sections


def tick(app, title):
    QTest.keyClick(pick(app, title), Qt.Key.Key_Space)
    settle()


def listed(app):
    sections = app.find("Sections")
    return [sections.item(place).text() for place in range(sections.count())]


def drawn(app):
    """The preview's pages, and where each section is on them."""
    finish_tasks()
    QTest.qWait(80)
    finish_tasks()
    pages = app.window.findChild(Preview).pages
    return pages, {each.key: each.area.toRect() for each in reversed(pages.regions())}


def saved(app, path):
    app.click("Save PDF…")
    app.choose_file(path)
    return path


def test_a_section_is_dragged_on_the_page_to_the_back_and_that_is_one_step(samples, tmp_path):
    samples.window.resize(1700, 720)
    samples.open("The Marshal", "Print")
    pages, areas = drawn(samples)
    target = QPoint(areas["story.appearance"].center().x(), areas["story.appearance"].top() + 3)
    QTest.mousePress(pages, Qt.MouseButton.LeftButton, pos=areas["notes"].center())
    QTest.mouseMove(pages, target)
    QTest.mouseRelease(pages, Qt.MouseButton.LeftButton, pos=target)
    assert samples.doc.arrangement.back[:3] == ("story.details", "notes", "story.appearance")
    front, back = pdfs.page_texts(saved(samples, tmp_path / "a.pdf"))
    assert "Serves warrants" not in front and back.index("Serves warrants") < back.index("APPEARANCE")
    samples.keys("Ctrl+Z")
    assert samples.doc.arrangement is None and listed(samples).index("Notes") < listed(samples).index("Back")


def test_a_click_on_the_page_moves_nothing_and_its_menu_leaves_a_section_out(samples):
    samples.open("The Marshal", "Print")
    pages, areas = drawn(samples)
    point = areas["scores"].center()
    QTest.mouseClick(pages, Qt.MouseButton.LeftButton, pos=point)
    assert samples.doc.arrangement is None
    QApplication.sendEvent(pages, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, pages.mapToGlobal(point)))
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[1]).center())
    assert samples.doc.arrangement.hidden == ("scores",) and "scores" not in drawn(samples)[1]


def test_the_keyboard_moves_a_section_across_the_sides(samples):
    samples.open("The Marshal", "Print")
    QTest.keyClick(pick(samples, "Particulars"), Qt.Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    assert samples.doc.arrangement.front[-2:] == ("notes", "story.details")
    samples.click("Move the section up")
    assert samples.doc.arrangement.front[-2:] == ("story.details", "notes")


def test_what_is_left_out_is_not_attached_and_does_not_come_back_as_a_deletion(samples, cli, tmp_path):
    samples.open("The Hedge Knight", "Print")
    tick(samples, "Goals")
    before = samples.doc
    path = saved(samples, tmp_path / "a.pdf")
    (file,) = pdfs.reader(path).attachment_list
    assert before.goals not in pdfs.words(path) + file.content.decode() and before.background in pdfs.words(path)
    samples.drop(path)
    assert samples.doc == before and "already in the library" in samples.text()
    (tmp_path / "in.grit").write_bytes(write_grit(Bundle((before,))))
    assert cli("export", tmp_path / "in.grit", "-o", tmp_path / "out.grit")[0] == 0
    assert json.loads((tmp_path / "out.grit").read_bytes())["goals"] == before.goals


def test_an_arrangement_becomes_the_default_of_its_game_only(samples):
    samples.open("The Marshal", "Print")
    tick(samples, "How to play")
    samples.click("Portrait: Large", "Make default")
    samples.open("The Salvager", "Print")
    areas = drawn(samples)[1]
    assert "portrait" in areas and samples.doc.arrangement is None
    assert pick(samples, "How to play").currentItem().checkState() == Qt.CheckState.Unchecked
    samples.click("Reset the arrangement")
    assert pick(samples, "How to play").currentItem().checkState() == Qt.CheckState.Checked
    samples.open("The Duelist", "Print")
    assert pick(samples, "How to play").currentItem().checkState() == Qt.CheckState.Checked


@every_game
def test_the_portrait_is_small_large_or_gives_its_column_to_the_inventory(game):
    picture = red_picture()
    who = samples_of(game)[-1]
    small, large, none = (
        places(job_of(who.but(portrait=picture.hash, arrangement=Arrangement(portrait=size)), picture))
        for size in ("", "large", "none")
    )
    assert large["portrait"][1].width() > 1.25 * small["portrait"][1].width()
    for without in (none, places(job_of(who))):
        page, area = without["inventory"]
        assert "portrait" not in without and (page, area.left()) == (1, small["portrait"][1].left())


def test_saving_ink_prints_the_portrait_in_grey():
    picture = red_picture()
    job = job_of(samples_of("scores")[0].but(portrait=picture.hash), picture)
    page = picture_of(paginated(job, PrintOptions("a4", save_ink=True))[:1], 1)
    assert page.allGray() and 40 < page.pixelColor(places(job)["portrait"][1].center().toPoint()).red() < 160


@every_game
def test_any_order_prints_every_section_once_and_keeps_the_field_names(game):
    who = samples_of(game)[-1]
    items = edits.movables(sheet_of(who, Bundle((who,)).scene()), Arrangement())
    keys = [each.key for each in items if not each.hidden][::-1]
    job = job_of(who.but(arrangement=Arrangement(front=keys[:3], back=(*keys[3:], "no such section"))))
    found = places(job)
    assert found.keys() - {""} == set(keys) and found[keys[0]][0] == 1 < found[keys[3]][0]
    usual, turned = (pdfs.fields(pdf_of(each, PrintOptions("a4", fillable=True))) for each in (job_of(who), job))
    assert {name for name, value in usual.items() if value} == {name for name, value in turned.items() if value}


def test_a_new_section_follows_its_usual_neighbour_and_one_of_a_hidden_part_can_be_shown():
    who = samples_of("scores")[0]
    sheet = sheet_of(who, Bundle((who,)).scene())
    arrangement = Arrangement(front=("notes", "scores"), hidden=("story",))
    items = edits.movables(sheet, arrangement)
    keys = [each.key for each in items]
    assert keys.index("notes") < keys.index("scores") == keys.index("weapons") - 1
    shown = edits.with_hidden(arrangement, items, "story.goals", hidden=False)
    assert [each.key for each in edits.movables(sheet, shown) if each.on_back and not each.hidden] == [
        "story.goals",
        "rules",
    ]


def test_a_portrait_stays_beside_the_columns_when_a_wide_section_moves_above_them():
    arrangement = Arrangement(front=("portrait", "scores", "pool"), portrait="small")
    found = places(job_of(samples_of("scores")[0].but(arrangement=arrangement)))
    assert found["scores"][1].bottom() < found["portrait"][1].top() == found["pool"][1].top()
