"""Names for generated characters. A game picks one of these stocks, or brings its own."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Names:
    """Each is a list with commas between."""

    given: str
    family: str


OLD_WORLD = Names(
    """Adela, Anselm, Aubrey, Berit, Bastian, Brannoch, Casimir, Cordula, Dagny, Dorian, Edda, Emeric, Falk, Fenna,
    Gerrit, Gisela, Hawise, Hale, Idris, Ilse, Jorun, Joss, Katla, Konrad, Leofric, Linnea, Maren, Matthis, Nadir,
    Nessa, Odile, Osric, Perrin, Petra, Quill, Ragna, Rowan, Sabeth, Soren, Tamsin, Tancred, Ulla, Vesna, Wendel,
    Yara, Ysolde, Zora, Zoltan""",
    """Ashgrove, Barrow, Blackmere, Brandt, Carrow, Coldwell, Crake, Dray, Dunmore, Eisen, Fairweather, Farrier,
    Galloway, Greaves, Harrow, Hask, Holloway, Ironside, Kestrel, Larkin, Lindqvist, Marsh, Morrow, Nettle, Oakes,
    Pike, Quarrel, Reeve, Rook, Salter, Sparrow, Stroud, Tallow, Thorne, Underhill, Vane, Voss, Wick, Wren, Yarrow""",
)
GASLIGHT = Names(
    """Abel, Ada, Agnes, Ambrose, Beatrix, Caleb, Cecily, Clement, Constance, Cornelius, Dorcas, Edith, Elias, Enoch,
    Esther, Ezra, Florence, Gideon, Harriet, Hester, Horace, Ida, Isaac, Jonas, Josephine, Lavinia, Lucian, Mabel,
    Martha, Miriam, Nathaniel, Nell, Obadiah, Phoebe, Prudence, Rufus, Ruth, Silas, Tabitha, Thaddeus, Verity""",
    """Abernathy, Ashby, Blackwood, Bramwell, Coombe, Crane, Dunnock, Ellery, Finch, Garland, Graves, Hallam, Harker,
    Ingram, Kemp, Lacey, Lockwood, Marlowe, Mercer, Mott, Norwood, Orme, Penhallow, Pryce, Quennell, Rudd, Sayer,
    Sexton, Stoker, Tull, Vickery, Wakefield, Weir, Whitlock, Winter""",
)
FAR_FUTURE = Names(
    """Adaeze, Akiro, Amaru, Bex, Calyx, Chidi, Dax, Dilnoza, Eko, Esen, Farai, Halcyon, Ife, Imre, Io, Jun, Juno,
    Kaveh, Kesi, Lio, Lumen, Mako, Mirai, Nkechi, Noor, Odalys, Oren, Paz, Quillon, Rasa, Rune, Sable, Suyin, Tariq,
    Teodor, Uma, Vash, Vega, Xiu, Yevan, Zadie, Zephyr""",
    """Achebe, Arclight, Bellwether, Castellan, Deepwell, Drift, Eight, Farside, Gantry, Halloran, Ibarra, Jansky,
    Kade, Kovalenko, Lagrange, Mbeki, Meridian, Nakamura, Null, Okonkwo, Osei, Parallax, Quist, Rask, Sandoval,
    Solano, Tanaka, Tycho, Umber, Varga, Volkov, Waypoint, Xanthe, Yun, Zenith""",
)


def random_name(random: Random, names: Names = OLD_WORLD) -> str:
    return " ".join(random.choice(stock.split(",")).strip() for stock in (names.given, names.family))
