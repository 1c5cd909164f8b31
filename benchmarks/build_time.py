#!/usr/bin/env python3
"""Times the compiler on this checkout and on an earlier revision, in turn, in processor seconds.

    build_time.py 219af35              # the quick start, over that of release 1.0
    build_time.py 219af35 --command    # also the README's first command, which takes minutes

CXX chooses the compiler.
"""

import argparse
import os
import resource
import subprocess
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
STANDARD_HEADERS = "".join(f"#include <{name}>\n" for name in ("algorithm", "iostream", "string", "vector"))


def seconds_of(*command: str | Path) -> float:
    def so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = so_far()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"CCACHE_DISABLE": "1"})
    return so_far() - before


def compile_time(tree: Path, source: Path) -> float:
    return seconds_of(
        os.environ.get("CXX", "c++"), "-std=c++20", "-O2", f"-I{tree}/include", "-c", source, "-o", os.devnull
    )


def print_row(work: str, then: float, now: float) -> None:
    print(f"| {work} | {then:.1f} | {now:.1f} | {now / then:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("revision")
    parser.add_argument("--command", action="store_true")
    parser.add_argument("--rounds", type=int, default=3, help="for one file, of which the best counts")
    given = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        earlier, plain = Path(folder, "earlier"), Path(folder, "plain.cpp")
        earlier.mkdir()
        plain.write_text(STANDARD_HEADERS + "int main() {}\n")
        archive = subprocess.run(["git", "-C", CHECKOUT, "archive", given.revision], check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x", "-C", earlier], check=True, input=archive.stdout)
        trees = earlier, CHECKOUT

        print(f"| Work | {given.revision} | This checkout | Ratio |\n|---|--:|--:|--:|")
        for work, source in ("Four standard headers", plain), ("The quick start", Path("examples/quickstart/main.cpp")):
            rounds = [[compile_time(tree, tree / source) for tree in trees] for _ in range(given.rounds)]
            print_row(work, min(then for then, _ in rounds), min(now for _, now in rounds))
        if given.command:
            then, now = (
                seconds_of("cmake", f"-DBUILD_DIR={folder}/build-{number}", "-P", tree / "examples/run.cmake")
                for number, tree in enumerate(trees)
            )
            print_row("The first command", then, now)


if __name__ == "__main__":
    main()
