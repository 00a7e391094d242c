"""Writes a sample of each file format, as this GritDesk stores it, into tests/fixtures/vN.

Run it when a format's version is released, and never again for that version.
"""

import shutil
import tempfile
from contextlib import closing
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image

from gritdesk.cli import main as command_line
from gritdesk.files.archive import write_archive
from gritdesk.files.grit import write_grit
from gritdesk.files.migrations import VERSION
from gritdesk.files.opening import open_pack
from gritdesk.files.pictures import read_picture
from gritdesk.files.share_code import code_of
from gritdesk.library import archiving, journal, managing, packs, search, sending
from gritdesk.library.database import Database
from gritdesk.library.session import Request, Session
from gritdesk_rules.actions import common, conditions
from gritdesk_rules.actions.party import add_member
from gritdesk_rules.actions.perform import on
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.combat import plans
from gritdesk_rules.content.effects import Effect
from gritdesk_rules.dice.expression import roll_freely
from gritdesk_rules.games.interface import sample_id
from gritdesk_rules.model.documents import Framing, Party, Tracker
from gritdesk_rules.party import stash

ROOT = Path(__file__).parents[1]
EXAMPLE_PACK = ROOT / "docs" / "reference" / "example-pack.toml"
HERO = sample_id("The Soldier")


def change(session, label, identity, pictures=(), **fields):
    session.run(Request(label, on(identity, lambda each, _: each.but(**fields)), identity, pictures=pictures))


def add_party_in_a_fight(session, game):
    """Two generated characters, one encounter running and one prepared."""
    referee = game.referee
    identity = sample_id(f"{game.id} party")

    def begin(scene):
        party = scene.put(Party(id=identity, name=f"A party of {game.id}", gm_notes="One of them is the heir."))
        for level in (3, 7):
            blank = game.create(sample_id(f"{game.id} {level}"), "", level)
            party = scene.put(add_member(party, scene, scene.put(generate(blank, scene, Random(level))).id))
        party = scene.put(stash.add_loot(party, scene, "2 lanterns"))
        opponent = scene.catalog(referee.opponent)[0]
        party = plans.add_plan(party, scene, game.id)
        party = scene.put(plans.add_group(party, scene, plans.plans_of(party)[0].id, opponent, 3))
        party = referee.add_opponents(referee.start(party, scene), scene, opponent, 2)
        scene.put(referee.next_turn(party, scene))

    session.run(Request("Begin", begin, identity))
    return identity


def play(session):
    photo = BytesIO()
    Image.linear_gradient("L").resize((48, 64)).save(photo, "JPEG")
    picture = read_picture(photo.getvalue())
    session.run(managing.add_samples(session.games))
    change(session, "Portrait", HERO, (picture,), portrait=picture.hash, framing=Framing(y=0.2, zoom=1.5))
    change(
        session,
        "Story",
        HERO,
        player="Zoë",
        goals="Back pay.",
        money=12,
        trackers=(Tracker(name="Torches", maximum=3),),
    )
    session.run(Request("Free roll", on(HERO, lambda hero, scene: roll_freely(hero, scene, "3d6")), HERO))
    session.run(journal.add_note(HERO, "Met the ferryman."))
    diary = "".join(f"Day {day}: still marching.\n" for day in range(1200))  # long enough to be stored in pieces
    for notes in (diary, f"{diary}Home."):
        change(session, "Notes", sample_id("The Duelist"), notes=notes)
    pack = open_pack(EXAMPLE_PACK)
    session.run(packs.install(session, pack))
    session.run(packs.choose(pack, [HERO], True))
    blessed = partial(conditions.adjust, effect=Effect(to="attack", bonus=1), name="Blessed")
    session.run(Request("Adjust", on(HERO, blessed), HERO))
    session.run(managing.set_retired(sample_id("The Beginner"), True))
    session.run(Request("Move to the bin", on(sample_id("The Burglar"), common.move_to_bin)))


def sent(session, identity):
    """With its origin, which the library then remembers."""
    bundle = sending.outgoing(session.store, identity)
    sending.remember(session, [bundle])
    return bundle


def write_fixtures(folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, closing(Database(Path(scratch, "library.sqlite3"))) as database:
        session = Session(database, clock=count(1_800_000_000, 60).__next__, seed=1)
        play(session)
        (folder / "character.grit").write_bytes(write_grit(sent(session, HERO)))
        (folder / "code.txt").write_text(code_of(sent(session, HERO)) + "\n", "utf-8")
        for game in session.games.values():
            party = add_party_in_a_fight(session, game)
            (folder / f"{game.id}-party.grit").write_bytes(write_grit(sent(session, party)))
        write_archive(folder / "library.zip", archiving.whole_library(session.store))
        search.catch_up(database)
        database.checkpoint()
        shutil.copyfile(database.path, folder / "library.sqlite3")
    shutil.copyfile(EXAMPLE_PACK, folder / "pack.toml")
    return command_line(["export", str(folder / "character.grit"), "-o", str(folder / "sheet.pdf"), "--fillable"])


if __name__ == "__main__":
    raise SystemExit(write_fixtures(ROOT / "tests" / "fixtures" / f"v{VERSION}"))
