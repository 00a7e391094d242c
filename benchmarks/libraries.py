"""Libraries to measure."""

from io import BytesIO
from random import Random

from PIL import Image

from gritdesk.files.pictures import Picture, read_picture
from gritdesk.library import managing, search
from gritdesk.library.database import Database
from gritdesk.library.home import database_path
from gritdesk.library.session import Session
from gritdesk_rules.build.archetypes import generate
from gritdesk_rules.build.names import random_name
from gritdesk_rules.model.documents import Party


def fill(home, count):
    """Random characters of all games, each with a portrait of its own."""
    session = Session(Database(database_path(home)))
    random = Random(count)
    data = BytesIO()
    Image.effect_mandelbrot((768, 768), (-2, -1.5, 1, 1.5), 100).save(data, "PNG")
    photo = read_picture(data.getvalue())
    scene = session.scene()
    kinds = [
        generate(game.create(managing.new_id(), "", level), scene, random)
        for level in (2, 5, 9)
        for game in session.games.values()
    ]
    # Bytes after the end of a JPEG are ignored, and give each copy its own hash.
    pictures = [Picture(photo.data + str(n).encode(), photo.thumbnail) for n in range(count)]
    characters = [
        kinds[n % len(kinds)].but(id=managing.new_id(), name=random_name(random), portrait=picture.hash)
        for n, picture in enumerate(pictures)
    ]
    # A fifth of them are in parties of five.
    groups = (characters[start : start + 5] for start in range(0, count, 25))
    parties = [
        Party(id=managing.new_id(), name=f"The company of {group[0].name}", members=tuple(each.id for each in group))
        for group in groups
    ]
    session.store.write([*characters, *parties], pictures=pictures)
    search.catch_up(session.database)
    session.database.close()


def running_app():
    from PySide6.QtWidgets import QApplication

    from gritdesk_ui.app.startup import prepare
    from tests.support.driver import App

    prepare(QApplication([]))
    return App()


def party_of_eight(app, game):
    """Returns its id."""
    members = [managing.create(app.session.games[game], f"Member {n}", 5, Random(n)) for n in range(8)]
    party = managing.add(
        "New party", Party(id=managing.new_id(), name="Eight", members=[each.subject for each in members])
    )
    for request in (*members, party):
        app.session.run(request)
    return party.subject
