"""Measures how often `pourpath test` names the faulty line, and how long it takes.

Each row of faults.tsv replaces one line of a right program. The programs and the faults are
model-written, and so is the label: the line that was replaced or, if it was emptied, one beside it.
"""

import csv
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

HERE = Path(__file__).parent
COMMAND = sys.argv[1] if len(sys.argv) > 1 else HERE / "../../target/release/pourpath"


def test(path: Path, *flags: str) -> Any:
    problem = path.name.split("_")[0]
    words = [str(COMMAND), "test", problem, str(path), "--json", "--no-save", *flags]
    return json.loads(subprocess.run(words, capture_output=True, check=False).stdout)


def measure(fault: dict[str, str], folder: Path) -> tuple[str, float]:
    """What came of one fault, and the seconds that the command took."""
    lines, line = (HERE / "programs" / fault["program"]).read_text().split("\n"), int(fault["line"])
    lines[line - 1] = fault["wrong"]
    path = folder / fault["program"]
    path.write_text("\n".join(lines))
    began = time.monotonic()
    repair = test(path)["repair"]
    seconds = time.monotonic() - began
    if not repair:
        return "no edit", seconds
    path.write_text(repair["source"])
    if test(path, "--seed", "7", "--no-line")["verdict"] != "AC":
        return "fails other tests", seconds
    is_right = abs(repair["line"] - line) <= (0 if fault["wrong"] else 1)
    return "the faulty line" if is_right else "another line", seconds


def main() -> None:
    results = []
    with (HERE / "faults.tsv").open() as table, tempfile.TemporaryDirectory() as folder:
        for fault in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            results.append(measure(fault, Path(folder)))
            outcome, seconds = results[-1]
            print(f"{fault['program']:22}{fault['name']:20}{seconds:5.1f} s  {outcome}", flush=True)
    outcomes, times = zip(*results, strict=True)
    print(dict(Counter(outcomes)), f"median {median(times):.1f} s, slowest {max(times):.1f} s")


main()
