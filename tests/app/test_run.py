"""run.py names the cause when Qt cannot be installed."""

import platform
import re
import sys

import pytest

import run
from tests.support.paths import ROOT


@pytest.mark.parametrize(
    ("system", "machine", "version", "lacking"),
    [
        ("linux", "x86_64", "2.36", ""),
        ("linux", "x86_64", "2.31", "glibc 2.34 or later, and this system has 2.31"),
        ("linux", "aarch64", "2.36", "glibc 2.39 or later, and this system has 2.36"),
        ("linux", "x86_64", "", "glibc"),
        ("linux", "armv7l", "2.40", "armv7l"),
        ("darwin", "arm64", "13.6.1", "macOS 14.0 or later, and this system has 13.6.1"),
        ("darwin", "x86_64", "15.1", ""),
        ("win32", "AMD64", "", ""),
    ],
)
def test_a_system_that_qt_has_no_wheel_for(monkeypatch, system, machine, version, lacking):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc" if version else "", version))
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, (), machine))
    cause = run.why_qt_cannot_run()
    assert lacking in cause and bool(cause) == bool(lacking)


def test_its_minimums_are_those_of_the_locked_wheels():
    wheels = " ".join(re.findall(r"pyside6_essentials-\S+\.whl", (ROOT / "uv.lock").read_text("utf-8")))
    locked = {machine: f"2.{minor}" for minor, machine in re.findall(r"manylinux_2_(\d+)_(\w+)\.whl", wheels)}
    assert locked == run.GLIBC_FOR_QT
    assert f"macosx_{run.MACOS_FOR_QT.replace('.', '_')}_" in wheels
