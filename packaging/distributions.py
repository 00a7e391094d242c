"""Which installed Python packages the app needs at run time."""

from importlib.metadata import Distribution, distribution, packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from project import REQUIREMENTS


def runtime_distributions() -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    waiting = [(text, "") for text in REQUIREMENTS]
    seen = set(waiting)
    while waiting:
        text, extra = waiting.pop()
        wanted = Requirement(text)
        if wanted.marker and not wanted.marker.evaluate({"extra": extra}):
            continue
        installed = found[canonicalize_name(wanted.name)] = distribution(wanted.name)
        more = {(each, option) for each in installed.requires or () for option in ("", *wanted.extras)} - seen
        seen |= more
        waiting += more
    return found


def modules_by_owner() -> dict[str, set[str]]:
    """Top-level import names, with the packages that install each."""
    return {
        module: {canonicalize_name(name) for name in names}
        for module, names in packages_distributions().items()
        if module.isidentifier()
    }


def development_modules() -> list[str]:
    """Optional imports in pydantic and Pillow would otherwise pull the test tools into the bundle."""
    needed = {"gritdesk", *runtime_distributions()}
    return sorted(module for module, owners in modules_by_owner().items() if not owners & needed)


def compiled_by_mypyc() -> list[str]:
    """Such a package, as tomli is, imports its own modules from C, where PyInstaller cannot see it."""
    modules: list[str] = []
    for installed in runtime_distributions().values():
        compiled = [each for each in installed.files or () if each.suffix in (".so", ".pyd")]
        if any("__mypyc" in each.name for each in compiled):
            modules += (".".join((*each.parts[:-1], each.name.partition(".")[0])) for each in compiled)
    return [name.removesuffix(".__init__") for name in modules]
