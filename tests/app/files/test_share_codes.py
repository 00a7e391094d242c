"""Share codes, as chats and mail pass them on."""

import base64
import json
import textwrap
import zlib
from hashlib import sha256
from random import Random

import pytest

from gritdesk.files import share_code
from gritdesk.files.bundle import Bundle
from gritdesk.files.grit import grit_data, read_grit, write_grit
from gritdesk.files.pictures import Picture
from gritdesk.files.share_code import code_of, code_of_row, read_codes
from gritdesk_resources import FOLDER
from gritdesk_rules.actions.perform import perform
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.games.registry import games
from gritdesk_rules.model.documents import Party
from gritdesk_rules.model.errors import Refusal
from tests.support.libraries import Library

MARSHAL = read_grit(write_grit(Bundle((next(e for e in games()["scores"].samples() if e.name == "The Marshal"),)))).main
CODE = code_of(Bundle((MARSHAL,)))


def generated(game, seed):
    scene = Bundle(()).scene()
    blank = game.create(sample_id(str(seed)), "", 5)
    return perform(lambda scene: scene.put(generate(blank, scene, Random(seed))), scene).changed[0]


def forged(text):
    packer = zlib.compressobj(wbits=-15)
    content = b"D" + packer.compress(text) + packer.flush()
    return f"GRIT1[{base64.b64encode(content + zlib.crc32(content).to_bytes(4)).decode().rstrip('=')}]"


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_a_generated_character_of_level_5_fits_in_a_message_and_comes_back_whole(game):
    for seed in range(1000, 1012):
        character = generated(game, seed)
        code = code_of(Bundle((character,)))
        assert len(code) <= 2000 and read_codes(code)[0].main == character


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_every_item_and_power_travels_alone(game):
    character = generated(game, 1).but(name="Nobody else's business")
    for row in (*character.inventory, *character.abilities):
        (shared,) = read_codes(code := code_of_row(character, row))
        assert (shared.row.but(id=row.id), shared.game, len(code) < 1000) == (row, game.id, True)


@pytest.mark.parametrize(
    "text",
    [
        f"[20:14] Ada: here she is {CODE}. Have fun!",
        "```\r\n" + "\r\n".join(textwrap.wrap(CODE, 3)) + "\r\n```",
        "Ada wrote:\n" + textwrap.indent(textwrap.fill(CODE, 40), "> > "),
        "\u200b".join(CODE).replace("A", "A\u00ad"),
        f"{CODE}\n> {CODE[:50]}…\nthanks, got {CODE}",
    ],
    ids=["chat", "wrapped", "quoted", "invisible", "repeated"],
)
def test_a_code_survives_line_breaks_and_the_text_around_it(text):
    assert [each.main for each in read_codes(text)] == [MARSHAL]


def test_a_code_that_is_cut_anywhere_is_refused_as_cut_short():
    for text in (*(CODE[:end] + " see you!" for end in range(6, len(CODE), 7)), CODE[20:]):
        with pytest.raises(Refusal, match="cut short"):
            read_codes(text)


def test_a_code_with_a_letter_changed_or_missing_is_refused():
    for place in range(6, len(CODE) - 2, 5):
        for put in ("", "B" if CODE[place] == "A" else "A"):
            with pytest.raises(Refusal, match="damaged"):
                read_codes(CODE[:place] + put + CODE[place + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CODE.replace("GRIT1", "GRIT2"), "newer GritDesk"),
        (forged(b" " * 20_000_001), "limit of 20 MB"),
        (forged(b"[" * 100 + b"]" * 100), "nested more than 64"),
        (forged(json.dumps(grit_data(Bundle((MARSHAL,))) | {"level": 999}).encode()), "level"),
        ("Hello", "no share code"),
    ],
    ids=["newer", "large", "deep", "invalid", "none"],
)
def test_a_code_is_held_to_the_limits_of_a_file(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_codes(text)


def test_a_code_carries_nothing_private_and_no_portrait():
    picture = Picture(b"never read", b"")
    party = Party(id=sample_id("Us"), notes="SECRET", gm_notes="SECRET", shared_notes="Ours", members=(MARSHAL.id,))
    member = MARSHAL.but(gm_notes="SECRET", portrait=picture.hash)
    (bundle,) = read_codes(code_of(Bundle((party, member), {picture.hash: picture})))
    assert bundle.documents == (party.but(notes="", gm_notes=""), MARSHAL) and not bundle.pictures


def test_codes_merge_three_ways_and_still_fit_after_a_long_campaign(tmp_path):
    gm, player = (Library(tmp_path / name) for name in ("gm", "player"))
    gm.add(MARSHAL)
    path = tmp_path / "chat.txt"
    for night in range(40):
        gm.change(MARSHAL.id, money=night, hea=night % 9, grt=night % 7, notes=f"Night {night}")
        path.write_text(code := code_of(read_grit(gm.send(MARSHAL.id).read_bytes())))
        assert all(each.is_safe for each in player.take(path).differences) and len(code) <= share_code.MESSAGE_LENGTH
        player.change(MARSHAL.id, goals="Home")
    assert player[MARSHAL.id] == gm[MARSHAL.id].but(goals="Home")
    gm.close()
    player.close()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_text_file_with_a_code_is_accepted_wherever_a_file_is(cli, sample_files, tmp_path, encoding):
    status, code, _ = cli("share", sample_files["marshal"])
    path = tmp_path / "chat.txt"
    path.write_text(f"Grüße!\n{code}\nTschüss", encoding)
    assert status == 0 and cli("show", path, "--json") == cli("show", sample_files["marshal"], "--json")
    assert cli("share", path)[1] == code and cli("check", path)[0] == 0
    assert "imported The Marshal" in cli("library", "import", path)[1]


def test_a_file_with_a_code_in_its_notes_is_that_file(cli, sample_files):
    path = sample_files["soldier"]
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"notes": CODE}))
    assert json.loads(cli("show", path, "--json")[1])["name"] == "The Soldier"


def test_the_command_line_says_where_an_items_code_goes(cli, tmp_path):
    (path := tmp_path / "item.txt").write_text(code_of_row(MARSHAL, MARSHAL.inventory[0]))
    status, _, error = cli("library", "import", path)
    assert status == 2 and "paste it into the window" in error


def test_a_code_of_version_1_will_always_open():
    assert sha256((FOLDER / "share_code_1.txt").read_bytes()).hexdigest().startswith("31e6edeb0cf36587")
    (shared,) = read_codes("GRIT1[SSM8y0jKlCL6tiYs01Eo54FC2gQ4R1fN8I6u1gIA7dPjqQ]")
    assert (shared.game, shared.row.name, shared.row.quantity) == ("scores", "Warrants", 6)
