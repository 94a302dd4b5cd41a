"""Runs a program once for each of many edits, all on one input, since Python is slow to start.

The file pourpath-edits has the fuel, in lines, and each edit's offsets and text. For each edit this
prints a line of JSON.
"""

import contextlib
import io
import json
import os
import sys
import threading
from pathlib import Path
from types import FrameType
from typing import Any


class OutOfFuel(BaseException):
    pass


def attempt(name: str, source: bytes, fuel: int) -> dict[str, Any]:
    """What the program prints, the lines that it reaches, and whether it ends well."""
    steps, reached, output = 0, set(), io.BytesIO()
    variables = {"__name__": "__main__"}

    def follow(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > fuel:
            raise OutOfFuel
        if frame.f_code.co_filename != name:
            return None
        reached.add(frame.f_lineno)
        return follow

    stream = sys.stdout = io.TextIOWrapper(output, encoding="utf-8", write_through=True)
    try:
        code = compile(source.decode(), name, "exec")
        sys.settrace(follow)
        exec(code, variables)  # noqa: S102
        has_succeeded = True
    except SystemExit as stop:
        has_succeeded = not stop.code
    except (Exception, OutOfFuel):  # noqa: BLE001
        has_succeeded = False
    finally:
        sys.settrace(None)
    # Files that the program left open are written out as they are freed.
    variables.clear()
    return {
        "output": "" if stream.closed else output.getvalue().decode(errors="replace"),
        "has_succeeded": has_succeeded and steps <= fuel,
        "steps": steps if steps <= fuel else None,
        "reached": sorted(reached),
    }


def take_files(given: set[Path]) -> list[tuple[str, str]]:
    """Reads and removes the files that a run has made."""
    made = sorted(path for path in Path().iterdir() if path.is_file() and path not in given)
    files = [(path.name, path.read_text(errors="replace")) for path in made]
    for path in made:
        path.unlink()
    return files


def main(name: str, source: str) -> None:
    fuel, edits = json.loads(Path("pourpath-edits").read_bytes())
    given, whole = set(Path().iterdir()), source.encode()
    real_output, real_input = sys.stdout, os.dup(0)
    # Contest programs start a thread only to get a deep stack.
    setattr(threading.Thread, "start", lambda self: self.run())  # noqa: B010
    setattr(threading.Thread, "join", lambda self, timeout=None: None)  # noqa: B010
    for start, end, text in edits:
        # The last run may have read the input, or closed it.
        os.dup2(real_input, 0)
        os.lseek(0, 0, os.SEEK_SET)
        sys.stdin = os.fdopen(0, closefd=False)
        with contextlib.redirect_stdout(real_output), contextlib.redirect_stderr(io.StringIO()):
            result = attempt(name, whole[:start] + text.encode() + whole[end:], fuel)
        print(json.dumps({**result, "files": take_files(given)}), flush=True)
    os.close(real_input)
