#!/usr/bin/env python3
"""Draws the tables that compare.py prints as an SVG bar chart, with a panel for each table.

It reads Markdown in which each table follows a heading, which becomes the panel's title:

    benchmarks/chart.py docs/reference/performance.md > docs/speed.svg
"""

import argparse
import sys
from html import escape
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

TABLE_HEAD = "| Program | Nodes | Mn/s |"
CAPTION = "Perft on one core, in millions of nodes a second"

# In pixels.
WIDTH = 640
MARGIN = 12
ROW_HEIGHT = 20
BAR_LEFT = 250
LONGEST_BAR = 330


class Bar(NamedTuple):
    program: str
    speed: float


class Panel(NamedTuple):
    title: str
    bars: list[Bar]


def read_bar(row: str) -> Bar:
    try:
        _, program, _, speed, *_ = row.split("|")
        return Bar(program.strip().replace("`", ""), float(speed))
    except ValueError:
        sys.exit(f"chart.py: this row has no speed in its third column: {row}")


def read_panels(lines: list[str]) -> list[Panel]:
    panels = []
    title = ""
    for number, line in enumerate(lines):
        if line.startswith("#"):
            title = line.lstrip("# ").replace("`", "")
        elif line.startswith(TABLE_HEAD):
            rows = takewhile(lambda row: row.startswith("|"), lines[number + 2 :])
            panels.append(Panel(title, sorted(map(read_bar, rows), key=lambda bar: -bar.speed)))
    return panels


def text(x: float, row: int, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{MARGIN + row * ROW_HEIGHT + 14}"{style}>{escape(words)}</text>'


def draw_bar(bar: Bar, row: int, top_speed: float) -> list[str]:
    length = LONGEST_BAR * bar.speed / top_speed
    colour = "#0969da" if bar.program.startswith("Hopstone") else "#8c959f"
    top = MARGIN + row * ROW_HEIGHT + 3
    return [
        text(BAR_LEFT - 8, row, bar.program, ' text-anchor="end"'),
        f'<rect x="{BAR_LEFT}" y="{top}" width="{length:.0f}" height="{ROW_HEIGHT - 6}" fill="{colour}"/>',
        text(BAR_LEFT + length + 6, row, f"{bar.speed:,.0f}"),
    ]


def draw(panels: list[Panel]) -> str:
    top_speed = max(bar.speed for panel in panels for bar in panel.bars)
    rows: list[list[str]] = []
    for panel in panels:
        rows.append([text(MARGIN, len(rows), panel.title, ' font-weight="bold"')])
        for bar in panel.bars:
            rows.append(draw_bar(bar, len(rows), top_speed))
    rows.append([text(BAR_LEFT, len(rows), CAPTION, ' fill="#59636e"')])

    size = f'width="{WIDTH}" height="{2 * MARGIN + len(rows) * ROW_HEIGHT}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13" fill="#1f2328">',
            f'<rect {size} rx="6" fill="white"/>',  # So that the text can be read on a dark page too.
            *(shape for row in rows for shape in row),
            "</svg>",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    try:
        panels = read_panels(file.read_text(encoding="utf-8-sig").splitlines())
    except (OSError, UnicodeError) as fault:
        sys.exit(f"chart.py: cannot read {file}: {fault}")
    if not any(bar.speed > 0 for panel in panels for bar in panel.bars):
        sys.exit(f"chart.py: {file} has no speeds in a table that begins with {TABLE_HEAD}")
    print(draw(panels))


if __name__ == "__main__":
    main()
