"""Makes a character and plays a round by keyboard, knowing only what a screen reader is told.

    dbus-run-session xvfb-run -a /usr/bin/python3 scripts/screen_reader.py [--orca] PROGRAM...

It listens over AT-SPI from outside the process, so PROGRAM can be an installed build. It needs Debian's
python3-pyatspi, at-spi2-core and xdotool, and for --orca also orca, whose speech it then prints. It exits with 0 only
if all was heard.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

MUTE_ROLES = ("filler", "unknown", "invalid", "panel")


class Listener:
    def __init__(self, pace):
        self.pace = pace
        self.focus = None
        self.announced = []
        self.mute = set()
        pyatspi.Registry.registerEventListener(self._focused, "object:state-changed:focused")
        pyatspi.Registry.registerEventListener(self._told, "object:announcement")

    def _focused(self, event):
        if event.detail1:
            self.focus = event.source

    def _told(self, event):
        self.announced.append(event.any_data)
        print(f"    announced: {event.any_data}")

    def wait(self, seconds):
        end = time.monotonic() + seconds * self.pace
        while time.monotonic() < end:
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.01)

    def heard(self):
        try:
            return self._focus_in_words() if self.focus else ""
        except GLib.GError:  # its window has closed
            return ""

    def _focus_in_words(self):
        self.focus.clearCache()
        role = self.focus.getRoleName()
        state = self.focus.getState()
        if role in MUTE_ROLES or not self.focus.name:
            self.mute.add(f"{self.focus.name}, {role}")
        marked = ", checked" if state.contains(pyatspi.STATE_CHECKED) else ""
        return f"{self.focus.name}, {role}{marked}. {' '.join(self.focus.description.split())}"

    def press(self, key, seconds=0.5):
        subprocess.check_call(["xdotool", "key", key])
        self.wait(seconds)
        print(f"{key:>12}: {self.heard()[:150]}")

    def type(self, text):
        subprocess.check_call(["xdotool", "type", text])
        self.wait(0.5)

    def seek(self, start, key="Tab"):
        for _ in range(60):
            if self.heard().startswith(start):
                return
            self.press(key, 0.3)
        sys.exit(f"never heard {start!r}")

    def activate(self, title):
        """There is no window manager to do it."""
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync"]
        subprocess.check_call(search, timeout=60)
        self.wait(1.5)


def expect(holds, what):
    if not holds:
        sys.exit(f"not heard: {what}")


def build_and_play(user):
    user.activate("GritDesk")
    user.press("ctrl+n", 2)
    user.activate("New character")
    user.seek("Roll again")
    user.press("space")
    user.seek("Create")
    user.press("space", 1)
    user.activate("GritDesk")
    user.press("ctrl+1", 1)
    user.seek("Step: ")
    user.seek("Step: Numbers", "Right")
    user.press("space")
    user.seek("Level up")
    user.press("ctrl+2", 1)
    user.seek("Exhaustion 1, check box.")
    user.press("space")
    expect(user.heard().startswith("Exhaustion 1, check box, checked"), "a marked box")
    user.press("space")
    user.seek("They rolled")
    user.type("1")
    user.seek("Attack, ")
    expect("%" in user.heard(), "the chance, before the roll")
    user.announced.clear()
    user.press("F5", 1)
    expect(user.announced, "the roll's result")
    user.press("F7", 1)
    user.press("ctrl+r")
    user.type("1001d6")
    user.press("Return")
    expect("1,000 dice at most" in user.announced[-1], "a refusal")
    user.press("ctrl+l", 1)
    user.press("ctrl+r")
    user.seek("Roll log")
    expect("attacks" in user.heard() or "rest" in user.heard(), "the log")
    expect(not user.mute, f"a role and a name for {sorted(user.mute)}")


def start_orca(home, speech):
    """With a speech server of its own that plays to nowhere, since it would wait for a sound card."""
    (settings := home / "speech-dispatcher" / "speechd.conf").parent.mkdir()
    settings.write_text('AudioOutputMethod "alsa"\nAudioALSADevice "null"\n')
    environment = {**os.environ, "XDG_CONFIG_HOME": str(home), "XDG_CACHE_HOME": str(home)}
    return subprocess.Popen(["orca", "--user-prefs", home, "--debug-file", speech], env=environment)


def main(words):
    program = [each for each in words if each != "--orca"]
    with tempfile.TemporaryDirectory() as home:
        environment = {
            **os.environ,
            "GRITDESK_HOME": home,
            "GRITDESK_LANG": "en",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        user = Listener(pace=4 if "--orca" in words else 1)
        speech = Path(home) / "orca.log"
        running = []
        if "--orca" in words:
            running.append(start_orca(Path(home), speech))
            user.wait(1.5)
        running.append(subprocess.Popen(program, env=environment))
        try:
            build_and_play(user)
            expect(running[-1].poll() is None, "the program, which has ended")
        finally:
            for each in running:
                each.terminate()
                user.wait(1)
                each.kill()
            if speech.exists():
                said = re.findall(r"SPEECH OUTPUT: '(.*?)'\s*\{", speech.read_text(errors="replace"), re.DOTALL)
                print("Orca said:", *(" ".join(each.split()) for each in said), sep="\n  ")
        if "--orca" in words:
            for each in user.announced:
                expect(any(each in sentence for sentence in said), f"Orca saying {each!r}")


if __name__ == "__main__":
    main(sys.argv[1:])
