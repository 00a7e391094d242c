import base64
import json
import sys
from io import BytesIO

import pypdf
import pytest
from PIL import Image

from gritdesk.files.bundle import Bundle
from gritdesk.files.disk import file_name, replacing, write_whole
from gritdesk.files.grit import read_grit, write_grit
from gritdesk.files.opening import open_file
from gritdesk.files.pictures import read_picture
from gritdesk.render.facts import facts_of
from gritdesk.render.job import print_job
from gritdesk_rules.games.dicepool.samples import duelist
from gritdesk_rules.model.errors import Refusal
from tests.support.paths import FIXTURES

HERO = duelist().but(name="Żółć Ωμέγα", notes="one\ntwo")
CLEAN = write_grit(Bundle((HERO,))).decode()


def edited(**changes):
    return json.dumps({**json.loads(CLEAN), **changes}).encode()


def picture_bytes(image, kind, **options):
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending_opens_the_same(encoding, ending):
    assert read_grit(CLEAN.replace("\n", ending).encode(encoding)).main == HERO


def test_values_as_people_type_them():
    typed = (
        CLEAN.replace('"die": 10', '"die": "D10"')
        .replace('"Agility"', '" agility "')
        .replace('"level": 10', '"level": "10"')
    )
    assert read_grit(typed.replace('"dicepool"', '"DicePool"').replace("one\\n", "one\\r\\n").encode()).main == HERO


def test_a_whole_number_written_with_a_point_is_that_number():
    rules = read_grit(edited(house_rules={"dicepool.block_d4": 0.0, "dicepool.block_d6": 1.0})).main.house_rules
    assert [(type(each), each) for each in rules.values()] == [(int, 0), (int, 1)]
    with pytest.raises(Refusal, match="block_d4: should be a whole number, text"):
        read_grit(edited(house_rules={"dicepool.block_d4": None}))


def test_an_accent_typed_as_a_separate_character_names_the_same_attribute():
    written = edited(setting={"name": "Ours", "essences": ["\u00c9lan"]}, history=[{"points": ["E\u0301lan"]}])
    hero = read_grit(written).main
    assert hero.history[0].points == hero.setting.essences == ("\u00c9lan",)


def test_unknown_fields_survive_at_any_depth():
    data = json.loads(CLEAN)
    data["pet"] = {"cat": [1]}
    data["inventory"][-1]["entry"]["rune"] = "fire"
    data["addons"]["future"] = {"x": 1}
    again = json.loads(write_grit(read_grit(json.dumps(data).encode())))
    assert again.pop("file_origin") != data.pop("file_origin") and again == data


def nested(depth):
    return edited(extra=json.loads("[" * (depth - 1) + "]" * (depth - 1)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (CLEAN.encode()[:700], "cut short"),
        (CLEAN.encode("utf-16")[:701], "not whole UTF-8 or UTF-16"),
        (b'{"name": "x"}', "not a GritDesk file"),
        (b"hello", "not a GritDesk file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "this is a picture"),
        (edited(version=4), "newer GritDesk"),
        (edited(game="dicepol"), "did you mean dicepool"),
        (edited(level=11), "level: should be 10 at most"),
        (edited(level=True), "level: should be a number, not true or false"),
        (edited(Level=3), "'level' is given twice"),
        (edited(level="many"), "level: should be a whole number"),
        (edited(inventory=[{"name": "x"}] * 2001), "inventory: should have 2000 entries at most"),
        (edited(inventory=3), "inventory: should be a list"),
        (CLEAN.replace('"level"', "“level”").encode(), r"line \d+ has curly quotes"),
        (CLEAN.replace('"dicepool",', '"dicepool”,').encode(), r"line \d+ has curly quotes"),
        (CLEAN.replace('"dicepool",', '"dicepool" ').encode(), "a comma or a closing quote is missing"),
        (CLEAN.replace("\n}", ",\n}").encode(), "the last entry has a comma after it"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "this is a picture; to use it as a portrait"),
        (f"```json\n{CLEAN}```".encode(), "other text, such as a comment"),
        (edited(id="x"), "id: should be a UUID"),
        (edited(abilities=[]), "picks 'Dueling'"),
        (edited(name="\ud800"), "half of a Unicode"),
        (edited(extra=float("nan")), "not finite"),
        (edited(house_rules={"dicepool.cap": "many"}), "whole number"),
        (edited(portrait="data:image/png;base64,AAAA"), "picture is broken"),
        (nested(65), "more than 64 deep"),
        (b"[" * 1_000_000, "more than 64 deep"),
        (b" " * 20_000_001, "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_by_name_and_cause(tmp_path, content, cause):
    (path := tmp_path / "bad.grit").write_bytes(content)
    with pytest.raises(Refusal, match=rf"bad\.grit: .*{cause}"):
        open_file(path)


def test_64_deep_is_allowed():
    assert read_grit(nested(64)).main.name == HERO.name


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "RGBA"), ("GIF", "P"), ("BMP", "1"), ("WEBP", "RGB"), ("TIFF", "L")]
)
@pytest.mark.parametrize("size", [(1600, 400), (3, 2000)])
def test_any_picture_is_scaled_down_in_proportion(kind, mode, size):
    stored = Image.open(BytesIO(read_picture(picture_bytes(Image.new(mode, size), kind)).data))
    assert stored.size == ((768, 192) if size[0] > 3 else (1, 768))


def test_a_photo_is_turned_upright_and_loses_its_exif():
    photo = Image.new("RGB", (40, 20), "blue")
    exif = Image.Exif()
    photo.paste("red", (0, 0, 20, 20))
    exif[0x0112] = 6
    stored = Image.open(BytesIO(read_picture(picture_bytes(photo, "JPEG", exif=exif)).data))
    assert (stored.size, stored.getpixel((10, 5))[0] > 200, dict(stored.getexif())) == ((20, 40), True, {})


def test_16_bit_grey_stays_grey():
    stored = read_picture(picture_bytes(Image.new("I;16", (8, 8), 32896), "PNG"))
    assert Image.open(BytesIO(stored.data)).getpixel((4, 4)) == (128, 128, 128)


def test_huge_and_cut_pictures_are_refused():
    with pytest.raises(Refusal, match="100 megapixels"):
        read_picture(picture_bytes(Image.new("1", (10_001, 10_000)), "PNG"))
    with pytest.raises(Refusal, match="broken"):
        read_picture(picture_bytes(Image.effect_noise((200, 200), 50).convert("RGB"), "JPEG")[:3000])


def test_a_portrait_survives_export_and_import_byte_for_byte():
    picture = read_picture(picture_bytes(Image.effect_noise((900, 900), 50), "PNG"))
    written = write_grit(Bundle((HERO.but(portrait=picture.hash),), {picture.hash: picture}))
    assert base64.b64encode(picture.data) in written
    assert write_grit(read_grit(written)) == written


def test_a_failed_write_leaves_the_earlier_file_whole(tmp_path):
    (path := tmp_path / "sheet.pdf").write_text("earlier")
    with pytest.raises(Refusal, match="no space"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


@pytest.mark.parametrize(("title", "name"), [("../a/b:c", "a b c.md"), ("CON", "_CON.md"), ("...", "character.md")])
def test_file_names_are_safe(title, name):
    assert file_name(title, ".md") == name


def in_capitals(data):
    """Every key but those under `details` and `picks`, which are made of names."""
    if isinstance(data, dict):
        return {
            key.upper(): value if key in ("details", "picks") else in_capitals(value) for key, value in data.items()
        }
    return [in_capitals(each) for each in data] if isinstance(data, list) else data


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("v*/*.grit")), ids=lambda p: f"{p.parent.name}-{p.stem}")
def test_keys_in_capitals_are_read_as_meant_at_any_depth(path):
    clean = read_grit(path.read_bytes())
    shouted = read_grit(json.dumps(in_capitals(json.loads(path.read_bytes()))).encode())
    assert print_job([(shouted, shouted.scene())]).sheets == print_job([(clean, clean.scene())]).sheets
    assert facts_of(shouted.main, shouted.scene()) == facts_of(clean.main, clean.scene())


def test_format_1_wrote_a_key_in_capitals_beside_the_one_that_it_played_with():
    assert read_grit(edited(version=1, Level=3)).main == HERO


def test_an_encrypted_pdf_is_not_called_damaged(tmp_path, monkeypatch):
    def lacking_aes(*_):
        raise pypdf.errors.DependencyError

    monkeypatch.setattr(pypdf, "PdfReader", lacking_aes)
    (path := tmp_path / "locked.pdf").write_bytes(b"%PDF-1.7")
    with pytest.raises(Refusal, match="this PDF is encrypted"):
        open_file(path)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps an open file from being replaced")
def test_saving_over_a_file_that_is_open_says_so(tmp_path):
    (path := tmp_path / "sheet.pdf").write_text("earlier")
    with path.open("rb"), pytest.raises(Refusal, match="another program has this file open"):
        write_whole(path, b"later")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


@pytest.mark.parametrize(
    ("game", "wrong", "cause"),
    [
        ("dicepool", ('"active": "', '"active": "Nope'), "who has no seat"),
        ("scores", (" " * 12 + '"game": "scores"', '"game": "horror"'), "the game of the opponent .* should be scores"),
    ],
)
def test_references_inside_a_file_are_checked(game, wrong, cause):
    clean = (FIXTURES / "v1" / f"{game}-party.grit").read_text("utf-8")
    with pytest.raises(Refusal, match=cause):
        read_grit(clean.replace(*wrong).encode())
