#!/usr/bin/env python3
"""Reads the includes under src/ and reports those that break the layering.

Usage: check_includes.py [SRC]      The status is 1 if any does.
"""
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each may include only itself and those before it.
MODULES = ["assets", "core", "formats", "bot", "play", "online", "input", "scene", "audio", "render", "settings", "ui",
           "app", "platform", "web", "cli", "server"]
# The same inside a module. Its own files, beside these folders, come last.
FOLDERS = {
    "play": ["storage", "rules", "round", "scores", "library", "session"],
    "ui": ["text", "kit", "touch", "hud", "panel", "pages", "cards"],
    "app": ["services", "room", "navigation", "dialogs", "input", "screens"],
    "server": ["store", "tables", "hub", "http", "program"],
}

# A library's headers, and the only modules that may include them.
LIBRARY_HOMES = {
    r"(glad|GL|GLES\d?|KHR)/": ["render", "platform"],
    r"(GLFW|EGL)/": ["platform"],
    r"(imgui/|backends/)*im(gui|stb|config)": ["render", "ui"],
    r"gif_lib\.h": ["render"],
    r"(AL|OpenAL)/|alc?\.h": ["audio"],
    r"emscripten": ["web"],
    r"immintrin\.h": ["bot"],
    r"(boost|openssl)/": ["platform", "server"],
    r"(sqlite3|sodium)\.h": ["server"],
}
# Libraries that are the same on every system. Any other header is taken to be an operating system's.
PORTABLE = re.compile(r"(fmt|glm|nlohmann|toml\+\+|tl|CLI|libexif)/.*|(utf8|utf8proc|zlib)\.h|stb_\w+\.h")

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
STANDARD_HEADER = re.compile(r"[a-z_]+")


def fault_in(module: str, header: str) -> str | None:
    """Why `module` may not include `header`, if it may not."""
    folder = header.partition("/")[0]
    if ".." in header.split("/"):
        return "name it from src/, without '..'"
    if module == "core" and folder != "core" and not STANDARD_HEADER.fullmatch(header):
        return "core uses only the standard library"
    if folder in MODULES[MODULES.index(module) + 1:]:
        return f"{folder} comes after {module} in the order of modules"
    for pattern, homes in LIBRARY_HOMES.items():
        if re.match(pattern, header):
            return None if module in homes else f"it belongs in {' or '.join(homes)}"
    if module in ("platform", "server") or STANDARD_HEADER.fullmatch(header) or PORTABLE.fullmatch(header):
        return None
    if folder not in MODULES or re.match(r"platform/.*/", header):
        return "calls to the operating system belong in platform"
    return None


def runs_back_up(file: str, header: str) -> str | None:
    """Why `file` may not include `header`, if both are in one module and it may not."""
    (module, own, *_), (other_module, _, rest) = file.split("/"), header.partition("/")
    if module != other_module or module not in FOLDERS:
        return None
    folders = FOLDERS[module]
    if file.count("/") > 1 and own not in folders:
        return f"give the folder {own} its place in {Path(__file__).name}"
    other = rest.partition("/")[0]
    if own in folders and other not in folders[:folders.index(own) + 1]:
        return f"{other} comes after {own} in the order of folders"
    return None


def faults_under(src: Path) -> Iterator[str]:
    paths = sorted(path for path in src.rglob("*") if path.suffix in {".c", ".h", ".cpp", ".hpp"})
    if not paths:
        yield f"{src}: no source files"
    uses: dict[str, set[str]] = {}  # A header and its source file count as one.
    for path in paths:
        file = path.relative_to(src)
        module = file.parts[0]
        if module not in MODULES:
            yield f"{path}: not in a known module; give {module} its place in {Path(__file__).name}"
            continue
        unit = file.with_suffix("").as_posix()
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            if not (include := INCLUDE.match(line)):
                continue
            if fault := fault_in(module, include[1]) or runs_back_up(file.as_posix(), include[1]):
                yield f"{path}:{number}: {include[1]}: {fault}"
            uses.setdefault(unit, set()).update({include[1].removesuffix(".hpp")} - {unit})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "these include each other: " + ", ".join(error.args[1][1:])


def main() -> int:
    src = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "src"
    faults = list(faults_under(src))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
