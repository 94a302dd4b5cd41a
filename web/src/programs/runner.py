"""Runs a program many times in one Pyodide, each time as if Python had just started."""

import atexit
import contextlib
import gc
import json
import linecache
import os
import shutil
import sys
import threading
import traceback
import types
from pathlib import Path

RECURSION_LIMIT = 1000
INPUT = Path("/tmp/input")
FOLDER = Path("/tmp/work")

# Contest programs start a thread only to get a deep stack, and there are no threads here.
vars(threading)["stack_size"] = lambda size=0: 0
setattr(threading.Thread, "start", lambda self: self.run())  # noqa: B010
setattr(threading.Thread, "join", lambda self, timeout=None: None)  # noqa: B010
# This would end Pyodide itself.
vars(os)["_exit"] = sys.exit
# Programs use it as infinity, and a judge's Python has 64 bits.
sys.maxsize = 2**63 - 1
INPUT.touch()
os.unlink("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")


def syntax_error(name: str, source: str) -> str:
    """Python's words on a source that does not compile, or nothing."""
    try:
        compile(source, name, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def prepare(request_json: str) -> None:
    """Gives the next run its input, arguments and variables, and a folder of its own."""
    request = json.loads(request_json)
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    os.chdir(FOLDER)
    for name, text in [(INPUT, request["input"]), *request["files"]]:
        Path(name).write_bytes(text.encode())
    sys.argv = ["", *request["arguments"]]
    os.environ.update(request["variables"])


def files() -> str:
    """The names and texts of what the last run left in its folder, as JSON."""
    found = [path for path in FOLDER.iterdir() if path.is_file()]
    return json.dumps([(path.name, path.read_text(errors="replace")) for path in found])


def open_streams() -> None:
    """Opens the three descriptors anew, since the last run may have closed them."""
    for number in range(3):
        with contextlib.suppress(OSError):
            os.close(number)
    os.open(INPUT, os.O_RDONLY)
    os.open("/dev/stdout", os.O_WRONLY)
    os.open("/dev/stderr", os.O_WRONLY)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = os.fdopen(number, "w" if number else "r", newline="\n", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def execute(name: str, source: str, main: types.ModuleType) -> int:
    try:
        exec(compile(source, name, "exec"), vars(main))  # noqa: S102
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 1
    except BaseException as error:  # noqa: BLE001
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0


def run(name: str, source: str) -> int:
    """The program's exit code."""
    open_streams()
    sys.argv[0] = name
    # A traceback quotes its lines from here.
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    sys.setrecursionlimit(RECURSION_LIMIT)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = name
    code = execute(name, source, main)
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.stderr, sys.__stdout__]:
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()
    # Files that the program left open are written out as they are freed.
    vars(main).clear()
    gc.collect(1)
    return code
