"""Tells the referee about the Python that runs this. It installs and fetches nothing.

The referee appends a call of answer(). It has taken the current folder off the path.
"""
import glob
import importlib
import importlib.util
import json
import os
import re
import site
import sys
import sysconfig
from typing import Any, Dict, Iterator, List, Optional

NAME = re.compile(r"[A-Za-z0-9][\w.-]*")
# What `conda list --export` writes: name=version=build.
CONDA_LINE = re.compile(r"([\w.-]+) *= *([0-9][\w.]*)(=.*)?$")


def lacks(module: str) -> bool:
    try:
        return importlib.util.find_spec(module) is None
    except (ImportError, ValueError):
        return module not in sys.modules


def requirement_class() -> Any:
    """Returns pip's own reader of a line. An environment without pip may still have the wheel that installs it."""
    bundled = os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")
    wheels = [wheel for folder in (bundled, "/usr/share/python-wheels") for wheel in glob.glob(folder + "/pip-*.whl")]
    sys.path.extend(wheels)
    try:
        for module in "packaging.requirements", "pip._vendor.packaging.requirements":
            try:
                return importlib.import_module(module).Requirement
            except ImportError:
                continue
        return None
    finally:
        del sys.path[len(sys.path) - len(wheels):]


def distribution(name: str) -> Any:
    metadata = importlib.import_module("importlib.metadata")
    for spelling in name, name.replace("-", "_"):
        try:
            return metadata.distribution(spelling)
        except ImportError:
            continue
    return None


def absence(name: str) -> Optional[str]:
    """People also list Python itself, and modules such as random or sklearn by the name that they import."""
    return "no " + name if name.lower() != "python" and ("." in name or lacks(name)) else None


def shortfall(line: str, parse: Any, extra: str = "") -> Optional[str]:
    """Returns what is there in place of what a line asks for, or None if that is met."""
    try:
        wanted = parse(CONDA_LINE.sub(r"\1==\2.*", line))
        if wanted.marker and not wanted.marker.evaluate({"extra": extra}):
            return None
    except (TypeError, ValueError):
        # Without a reader, or with a line that it refuses, only the name can be judged.
        name = NAME.match(line)
        return absence(name.group()) if name and ";" not in line and not distribution(name.group()) else None
    found = distribution(wanted.name)
    if found is None:
        return absence(wanted.name)
    try:
        if not wanted.specifier.contains(found.version, prereleases=True):
            return "{} {}".format(wanted.name, found.version)
    except ValueError:
        return None
    extras = [] if extra else sorted(wanted.extras)
    needs = (shortfall(need, parse, each) for each in extras for need in found.requires or [] if "extra" in need)
    return next((need for need in needs if need), None)


def lines_of(requirements: str) -> Iterator[str]:
    for written in requirements.replace("\\\r\n", "").replace("\\\n", "").splitlines():
        egg = re.search(r"^[^#\s]*( +[^#\s]+)?#egg=([\w.-]+)", written)
        line = re.sub(r"(^|\s)(#|--).*", "", egg.group(2) if egg else written).strip().rstrip(" \\")
        # Options, paths and addresses name no package.
        if NAME.match(line) and not re.match(r"[^\s@;]*[/\\]|\S*\.(whl|zip|gz)$", line):
            yield line


def unmet(requirements: str) -> List[Dict[str, str]]:
    lines = list(dict.fromkeys(lines_of(requirements)))
    parse = requirement_class() if lines else None
    judged = ((line, shortfall(line, parse)) for line in lines)
    return [{"line": line, "found": found} for line, found in judged if found]


def answer(module: str, requirements: str) -> None:
    has_user_packages = site.ENABLE_USER_SITE and os.path.isdir(site.getusersitepackages())
    facts = {
        "path": sys.executable,
        "version": "{}.{}.{}".format(*sys.version_info),
        "userFolders": [site.getuserbase(), site.getusersitepackages()] if has_user_packages else [],
        "lacksModule": bool(module) and lacks(module),
        "unmet": unmet(requirements),
    }
    print("\nanswer " + json.dumps(facts), flush=True)
