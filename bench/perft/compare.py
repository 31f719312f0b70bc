#!/usr/bin/env python3
"""Times `roomfall perft` on each script in this folder, beside release 1.0.0. Status 1 if a target is missed.

Usage: compare.py PROGRAM      The release is built from the git history, once, into build-release-1/.
"""
import os
import statistics
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RELEASE = "3c0ef19"
ROUNDS = 5
LEAST_GAIN = {"standard-2d": 3.0}
LEAST_GAIN_IN_3D = 2.0


def released_program() -> Path:
    folder = ROOT / "build-release-1"
    program = folder / "build" / "roomfall"
    if program.is_file():
        return program
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], stdout=subprocess.PIPE)
    if archive.returncode != 0:
        sys.exit(f"This needs a clone whose history has commit {RELEASE}.")
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "--extract", "--directory", folder], input=archive.stdout, check=True)
    subprocess.run(["cmake", "-S", folder, "-B", program.parent, "-G", "Ninja", "-DROOMFALL_TESTS=OFF"], check=True,
                   stdout=sys.stderr)
    subprocess.run(["cmake", "--build", program.parent, "--target", "roomfall"], check=True, stdout=sys.stderr)
    return program


def perft(program: Path, script: Path) -> tuple[int, float]:
    """The count, and the seconds of CPU."""
    with subprocess.Popen([program, "perft", script], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        count = int(process.stdout.read())
        usage = os.wait4(process.pid, 0)[2]
    return count, usage.ru_utime + usage.ru_stime


def main() -> str | None:
    if len(sys.argv) != 2:
        return __doc__
    programs = released_program(), Path(sys.argv[1])
    print("| Rules | Sequences | Release 1.0.0, s | Now, s | Times faster | In single rounds |\n" + "|---" * 6 + "|")
    missed = []
    for script in sorted(HERE.glob("*.json")):
        rounds = [[perft(program, script) for program in programs] for _ in range(ROUNDS)]
        counts = {count for both in rounds for count, _ in both}
        if len(counts) != 1:
            return f"{script.name}: the counts differ: {sorted(counts)}"
        gains = [before / now for (_, before), (_, now) in rounds]
        before, now = (statistics.median(both[side][1] for both in rounds) for side in range(2))
        print(f"| `{script.stem}` | {counts.pop():,} | {before:.2f} | {now:.2f} | {statistics.median(gains):.1f} | "
              f"{min(gains):.1f} to {max(gains):.1f} |", flush=True)
        if statistics.median(gains) < LEAST_GAIN.get(script.stem, LEAST_GAIN_IN_3D):
            missed.append(script.stem)
    return f"Too slow: {', '.join(missed)}" if missed else None


if __name__ == "__main__":
    sys.exit(main())
