"""What Explorer and the Task Manager show about the programs."""

from project import COPYRIGHT, PUBLISHER, VERSION, VERSION_NUMBERS

_ENGLISH = 0x0409
_UNICODE = 0x04B0


def version_information(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore[import-untyped]  # loads on Windows only

    texts = {
        "CompanyName": PUBLISHER,
        "FileDescription": "GritDesk" if program == "gritdesk" else "GritDesk command line",
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "GritDesk",
        "ProductVersion": VERSION,
    }
    table = info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*each) for each in texts.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=VERSION_NUMBERS, prodvers=VERSION_NUMBERS),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])])],
    )
