"""Names for random characters."""

from random import Random

_STARTS = ("Ad", "Bran", "Cor", "Dess", "Ed", "Fen", "Gal", "Hes", "Is", "Jor", "Kes", "Mar", "Od", "Ren", "Tam", "Yev")
_ENDS = ("a", "ric", "wyn", "o", "eth", "ka", "mund", "is", "el", "an")
_PLACES = ("Ash", "Black", "Cold", "Far", "Grey", "Hollow", "Iron", "Marsh", "Salt", "Thorn", "Under", "Wick")
_FEATURES = ("barrow", "brook", "fell", "ford", "gate", "mere", "ridge", "well", "wood")


def random_name(random: Random) -> str:
    return f"{random.choice(_STARTS)}{random.choice(_ENDS)} {random.choice(_PLACES)}{random.choice(_FEATURES)}"
