"""The frames and ornaments of a sheet. A game names its motif in art/emblems/ID.json."""

from gritdesk_ui.printing.motifs.chapbook import Chapbook
from gritdesk_ui.printing.motifs.dossier import Dossier
from gritdesk_ui.printing.motifs.manifest import Manifest
from gritdesk_ui.printing.motifs.manual import Manual
from gritdesk_ui.printing.motifs.plain import Motif
from gritdesk_ui.widgets.game_theme import emblem_file, livery

_MOTIFS = {"plain": Motif, "manual": Manual, "dossier": Dossier, "manifest": Manifest, "chapbook": Chapbook}


def motif_of(design: str) -> Motif:
    return _MOTIFS[livery(design)["motif"]](emblem_file(design))
