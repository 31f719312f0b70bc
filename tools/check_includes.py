#!/usr/bin/env python3
"""Reads the includes under src/ and reports those that break the layering.

Usage: check_includes.py [SRC]      The status is 1 if any does.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each may include only itself and those before it.
MODULES = ["assets", "core", "formats", "bot", "play", "input", "scene", "audio", "render", "ui", "app", "platform",
           "web", "cli"]

# A library's headers, and the only modules that may include them.
LIBRARY_HOMES = {
    r"(glad|GL|GLES\d?|KHR)/": ["render", "platform"],
    r"(GLFW|EGL)/": ["platform"],
    r"(imgui/|backends/)*im(gui|stb|config)": ["render", "ui"],
    r"(AL|OpenAL)/|alc?\.h": ["audio"],
    r"emscripten": ["web"],
}
# Libraries that are the same on every system. Any other header is taken to be an operating system's.
PORTABLE = re.compile(r"(fmt|glm|nlohmann|toml\+\+|tl|CLI|libexif)/.*|utf8\.h|stb_\w+\.h")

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
    if module == "platform" or STANDARD_HEADER.fullmatch(header) or PORTABLE.fullmatch(header):
        return None
    if folder not in MODULES or re.match(r"platform/.*/", header):
        return "calls to the operating system belong in platform"
    return None


def faults_under(src: Path) -> Iterator[str]:
    paths = sorted(path for path in src.rglob("*") if path.suffix in {".c", ".h", ".cpp", ".hpp"})
    if not paths:
        yield f"{src}: no source files"
    for path in paths:
        module = path.relative_to(src).parts[0]
        if module not in MODULES:
            yield f"{path}: not in a known module; give {module} its place in {Path(__file__).name}"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            if (include := INCLUDE.match(line)) and (fault := fault_in(module, include[1])):
                yield f"{path}:{number}: {include[1]}: {fault}"


def main() -> int:
    src = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "src"
    faults = list(faults_under(src))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
