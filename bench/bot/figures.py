#!/usr/bin/env python3
"""Measures the bot through `roomfall bot`, and prints tables for docs/performance.md. Status 1 if one misses."""

import argparse
import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parents[2]
RULES = ROOT / "bench" / "rules"
FIRST_SEED = 1001

MOST_MS_A_PIECE = 2.0
# Student's t for a 95% interval over 100 games. It is a little cautious for more.
T_95 = 1.99


@dataclass(frozen=True)
class Game:
    lost: bool
    score: int
    pieces: int
    cubes: int
    lines: int


@dataclass(frozen=True)
class Run:
    games: list[Game]
    cpu_seconds: float
    peak_kib: int

    @property
    def ms_a_piece(self) -> float:
        return 1000 * self.cpu_seconds / sum(game.pieces for game in self.games)

    @property
    def survivors(self) -> int:
        return sum(not game.lost for game in self.games)


@dataclass(frozen=True)
class Trial:
    games: int
    target: float  # Times the best known.


@dataclass(frozen=True)
class Contest:
    rules: str
    measure: str  # A field of Game.
    best_known: int
    cap: int  # In pieces.
    straight: Trial
    tucks: Trial


CONTESTS = [
    Contest("pit-3x3x18-polycubes", "cubes", 489, 100_000, Trial(600, 2), Trial(600, 4)),
    Contest("pit-3x3x6-soma", "cubes", 1_835, 30_000, Trial(40, 15), Trial(40, 20)),
    Contest("pit-3x3x6-flat", "cubes", 29_229, 500_000, Trial(20, 100), Trial(20, 100)),
    Contest("flat-10x10", "lines", 5_000, 300_000, Trial(20, 4), Trial(60, 20)),
]


def most_losses_to_expect(seen: int) -> float:
    """The upper end of the exact 95% interval for the mean of a Poisson count."""
    def chance_of_no_more(mean: float) -> float:
        return sum(math.exp(count * math.log(mean) - mean - math.lgamma(count + 1)) for count in range(seen + 1))

    low, high = float(seen), 2.0 * seen + 10
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if chance_of_no_more(middle) > 0.025 else (low, middle)
    return high


def least_play_a_loss(lengths: list[int], losses: int) -> float:
    """The lower end of the 95% interval for all play over all losses."""
    if losses == len(lengths) >= 100:
        return statistics.mean(lengths) - T_95 * statistics.stdev(lengths) / math.sqrt(losses)
    # A long game forgets its start, so losses come at a steady rate, and one that is cut short still counts.
    return sum(lengths) / most_losses_to_expect(losses)


def peak_resident_kib(pid: int) -> int:
    """From /proc, because the peak that wait4 reports is never less than this script's own. 0 once it has ended."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) if found else 0


class Bench:
    def __init__(self, program: Path, threads: int, only: list[str]) -> None:
        self.program = program
        self.threads = threads
        self.only = only

    def wanted(self, name: str) -> bool:
        return not self.only or name in self.only

    def play(self, rules: str | Path, games: int, cap: int, *flags: str) -> Run:
        command = [str(self.program), "bot", "--json", f"--rules={rules}", f"--games={games}", f"--seed={FIRST_SEED}",
                   f"--max-pieces={cap}", f"--threads={self.threads}", *flags]
        peak_kib = 0
        with tempfile.TemporaryFile() as file:
            before = os.times()
            process = subprocess.Popen(command, stdout=file)
            while process.poll() is None:
                peak_kib = max(peak_kib, peak_resident_kib(process.pid))
                time.sleep(0.02)
            after = os.times()
            file.seek(0)
            output = file.read()
        if process.returncode != 0:
            sys.exit(f"{' '.join(command)} ended with status {process.returncode}")
        cpu_seconds = after.children_user + after.children_system - before.children_user - before.children_system
        played = [Game(game["status"] == "over", game["score"], game["placed"], game["cubes_placed"],
                       game["erased"]["x"]) for game in json.loads(output)["games"]]
        return Run(played, cpu_seconds, peak_kib)

    def presets(self) -> list[str]:
        listed = subprocess.run([self.program, "rules", "--json"], capture_output=True, check=True).stdout
        return [preset["name"] for preset in json.loads(listed) if self.wanted(preset["name"])]


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def contests(bench: Bench, straight: bool) -> bool:
    heading("Rules", "Pieces", "Losses", "Play for each", "95% interval from", "Times the best known", "Target",
            "ms a piece")
    met = True
    for contest in (contest for contest in CONTESTS if bench.wanted(contest.rules)):
        trial, flags = (contest.straight, ["--straight"]) if straight else (contest.tucks, [])
        run = bench.play(RULES / f"{contest.rules}.toml", trial.games, contest.cap, *flags)
        lengths = [getattr(game, contest.measure) for game in run.games]
        losses = len(run.games) - run.survivors
        low = least_play_a_loss(lengths, losses)
        row(f"`{contest.rules}`", f"{sum(game.pieces for game in run.games):,}", str(losses),
            f"{sum(lengths) / losses:,.0f}" if losses else "", f"{low:,.0f} {contest.measure}",
            f"{low / contest.best_known:.1f}", str(trial.target), f"{run.ms_a_piece:.3f}")
        met &= run.ms_a_piece < MOST_MS_A_PIECE and low >= trial.target * contest.best_known
    return met


def presets(bench: Bench) -> bool:
    heading("Preset", "Games of 10 that reach 10,000 pieces", "ms a piece")
    met = True
    for name in bench.presets():
        run = bench.play(name, 10, 10_000)
        row(f"`{name}`", str(run.survivors), f"{run.ms_a_piece:.2f}")
        met &= run.survivors >= 9 and run.ms_a_piece < MOST_MS_A_PIECE
    return met


def levels(bench: Bench) -> bool:
    heading("Level", "Mean pieces", "Games of 20 that reach 1,000")
    means = []
    for level in range(1, 6):
        run = bench.play(RULES / "pit-4x4x5-polycubes.toml", 20, 1_000, f"--level={level}")
        means.append(statistics.mean(game.pieces for game in run.games))
        row(str(level), f"{means[-1]:,.0f}", str(run.survivors))
    return all(lower < higher for lower, higher in zip(means, means[1:]))


def memory(bench: Bench) -> bool:
    heading("Pieces of one game of `pit-3x3x6-flat`", "Peak resident memory, KiB")
    runs = [bench.play(RULES / "pit-3x3x6-flat.toml", 1, cap) for cap in (10_000, 1_000_000)]
    for run in runs:
        row(f"{run.games[0].pieces:,}", f"{run.peak_kib:,}")
    if runs[-1].survivors == 0:
        print("The long game was lost before its cap, so it says too little about memory.", file=sys.stderr)
    return runs[-1].survivors == 1 and runs[-1].peak_kib <= 1.05 * runs[0].peak_kib


TABLES: dict[str, Callable[[Bench], bool]] = {
    "straight": lambda bench: contests(bench, straight=True),
    "strength": lambda bench: contests(bench, straight=False),
    "presets": presets,
    "levels": levels,
    "memory": memory,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("only", nargs="*", help="the rules or presets to measure; all if none is named")
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "roomfall")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"{arguments.program} is missing: build it with ./run.sh build")
    if TABLES[arguments.table](Bench(arguments.program, arguments.threads, arguments.only)):
        return 0
    print(f"{parser.prog}: a figure in the table '{arguments.table}' misses its target", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
