# The one PyInstaller spec for all three systems. `python3 run.py build` runs it.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import icons
from distributions import compiled_by_mypyc
from notices import notices
from project import APP, APP_ID, BUILD, HERE, MIME_TYPE, NOTICES, VERSION
from trimming import trimmed
from windows_version import version_information

# Stripping breaks Windows DLLs and macOS signatures.
STRIP = sys.platform == "linux"

icons.write_icons()
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(package.parent) for package in contents.PACKAGES],
    hiddenimports=[
        *contents.own_modules(),
        *compiled_by_mypyc(),
        *("PySide6.QtPrintSupport", "pypdf", "tomli_w", "zipfile"),
    ],
    datas=contents.data_files(),
    excludes=contents.excluded_modules(),
    runtime_hooks=[str(HERE / "first_hook.py")],
)
binaries, data = trimmed(analysis.binaries, analysis.datas, contents.LANGUAGES)
# A typeface's package may be in the bundle as data alone.
modules = [name for name, _, _ in analysis.pure] + [Path(place).parts[0] for place, _, _ in data]
licences = notices(modules, (Path(source) for _, source, kind in binaries if kind == "BINARY"))
(BUILD / NOTICES).write_text(licences, "utf-8")
code = PYZ(analysis.pure)


def executable(name, console):
    return EXE(
        code,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon={"win32": str(icons.ICO), "darwin": str(icons.ICNS)}.get(sys.platform),
        version=version_information(name) if sys.platform == "win32" else None,
    )


executables = [executable("gritdesk", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program cannot print to the terminal, and a console program opens one from the Start menu.
    executables.append(executable("gritdesk-cli", console=True))
if sys.platform == "darwin":
    data.append((NOTICES, str(BUILD / NOTICES), "DATA"))
folder = COLLECT(*executables, binaries, data, name="gritdesk", strip=STRIP, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=APP.name,
        icon=str(icons.ICNS),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": "14.0",  # as the locked Qt wheel asks
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "GritDesk character or party",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"{APP_ID}.grit"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"{APP_ID}.grit",
                    "UTTypeDescription": "GritDesk character or party",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["grit"], "public.mime-type": MIME_TYPE},
                }
            ],
        },
    )
