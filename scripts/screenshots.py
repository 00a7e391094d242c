"""Takes the pictures of the manual in each language, and the README's, from the real window and the real PDFs.

With a language as its argument, it takes only that one's.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from gritdesk.language import languages, use_language


def take(language):
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"GRITDESK_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        use_language(language)
        from scripts.picture_scenes import take_all  # only now, since the ui's labels are constants

        take_all(language, Path(home))


if __name__ == "__main__":
    if sys.argv[1:]:
        take(sys.argv[1])
    else:
        for each in languages():
            subprocess.check_call([sys.executable, "-m", "scripts.screenshots", each])
