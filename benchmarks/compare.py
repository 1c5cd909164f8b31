#!/usr/bin/env python3
"""Times move generators against each other.

Each NAME=COMMAND is a shell command that counts the same tree and prints its nodes and seconds: either as a JSON
object with those keys, or as the first two numbers of its last line. The commands run in turn, round after round,
so that all meet the same machine, and each keeps its best round.

    compare.py --baseline 'peer=./peer 11' 'hopstone=build/hopstone perft international 11 --json'

With --suite they count each row of a table, whose columns take the place of {position} and {depth} in a command.
Speeds and ratios are then geometric means, and each row's ratio is to the fastest baseline on that row.
"""

import argparse
import csv
import json
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean


class RunError(Exception):
    """A command failed, or did not print what it should."""


@dataclass
class Entrant:
    name: str
    command: str
    nodes: int = 0
    best_rate: float = 0.0

    def run(self) -> None:
        done = subprocess.run(self.command, shell=True, stdout=subprocess.PIPE, errors="replace", check=False)
        if done.returncode != 0:
            raise RunError(f"{self.name} ended with status {done.returncode}")
        try:
            self.nodes, seconds = read_result(done.stdout)
        except (ValueError, LookupError, TypeError):
            raise RunError(f"{self.name} did not print nodes and seconds, but {done.stdout[-200:]!r}") from None
        if self.nodes <= 0 or seconds <= 0:
            raise RunError(f"{self.name} counted {self.nodes} nodes in {seconds} s, which gives no rate: go deeper")
        self.best_rate = max(self.best_rate, self.nodes / seconds)


def read_result(output: str) -> tuple[int, float]:
    if output.lstrip().startswith("{"):
        answer = json.loads(output)
        return int(answer["nodes"]), float(answer["seconds"])
    line = re.sub(r"(?<=\d),(?=\d{3}(?![\d.]))", "", output.strip().splitlines()[-1])
    nodes, seconds = re.findall(r"\d+\.?\d*(?:[eE][-+]?\d+)?", line)[:2]
    return int(nodes), float(seconds)


def entrant(argument: str) -> Entrant:
    name, _, command = argument.partition("=")
    if not name or not command:
        raise argparse.ArgumentTypeError(f"expected NAME=COMMAND, not {argument!r}")
    return Entrant(name, command)


def on_row(one: Entrant, row: dict[str, str]) -> Entrant:
    command = one.command
    for column, value in row.items():
        command = command.replace(f"{{{column}}}", shlex.quote(value))
    return Entrant(one.name, command)


def read_suite(path: str) -> list[dict[str, str]]:
    try:
        lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as fault:
        raise argparse.ArgumentTypeError(str(fault)) from None
    cells = [[cell.strip() for cell in row] for row in csv.reader(filter(str.strip, lines), delimiter="\t")]
    rows = [dict(zip(map(str.lower, cells[0]), row, strict=False)) for row in cells[1:]]
    if not rows or not all(row.get("position") and row.get("depth") for row in rows):
        raise argparse.ArgumentTypeError(f"{path} needs rows with a position and a depth, with tabs between them")
    return [{"position": row["position"], "depth": row["depth"]} for row in rows]


def table(races: list[list[Entrant]], baselines: int) -> str:
    """Each race has all entrants on one tree, the baselines first."""
    fastest = [max(one.best_rate for one in race[:baselines]) for race in races]
    lines = ["| Program | Nodes | Mn/s | Ratio to the fastest baseline |", "|---|--:|--:|--:|"]
    for runs in zip(*races, strict=True):
        speed = geometric_mean(one.best_rate for one in runs) / 1e6
        ratios = [one.best_rate / best for one, best in zip(runs, fastest, strict=True)]
        spread = f" ({min(ratios):.1f} to {max(ratios):.1f})" if len(runs) > 1 else ""
        nodes = sum(one.nodes for one in runs)
        lines.append(f"| {runs[0].name} | {nodes:,} | {speed:.0f} | {geometric_mean(ratios):.2f}{spread} |")
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("others", nargs="+", type=entrant, metavar="NAME=COMMAND")
    parser.add_argument(
        "--baseline",
        action="append",
        required=True,
        type=entrant,
        metavar="NAME=COMMAND",
        help="may be repeated: ratios are to the fastest",
    )
    parser.add_argument("--suite", type=read_suite, default=[{}], metavar="FILE", help="such as positions.tsv")
    parser.add_argument("--rounds", type=int, default=5, help="default 5")
    parser.add_argument("--allow-different-counts", action="store_true", help="for a peer that is known to miscount")
    chosen = parser.parse_args()
    if chosen.rounds < 1:
        parser.error("--rounds is 1 or more")

    races = [[on_row(one, row) for one in chosen.baseline + chosen.others] for row in chosen.suite]
    try:
        for _ in range(chosen.rounds):
            for race in races:
                for one in race:
                    one.run()
    except RunError as fault:
        print(f"compare.py: {fault}", file=sys.stderr)
        return 1
    print(table(races, len(chosen.baseline)))
    if any(len({one.nodes for one in race}) > 1 for race in races) and not chosen.allow_different_counts:
        print("compare.py: the counts differ, so these are not the same work", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
