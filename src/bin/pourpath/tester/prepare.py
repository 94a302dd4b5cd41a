"""Checks the syntax of a copied source, and puts the user's own modules beside it.

Its arguments are the copy and the folder of the original. It prints the interpreter's path, which
starts sooner than a launcher does.
"""

import importlib.util
import re
import shutil
import sys
from pathlib import Path


def bring_modules(source: Path, origin: Path, home: Path) -> None:
    """Copies what `source` imports from `origin`, unless Python has a module of that name."""
    for line in re.findall(rb"(?:import|from) +([\w, ]+)", source.read_bytes()):
        for name in re.findall(r"\w+", line.decode()):
            module, copy = origin / f"{name}.py", home / f"{name}.py"
            if module.is_file() and not copy.exists() and not importlib.util.find_spec(name):
                shutil.copyfile(module, copy)
                bring_modules(copy, origin, home)


sys.tracebacklimit = 0
sys.stdout.buffer.write(b"python:" + sys.executable.encode())
program = Path(sys.argv[1])
compile(importlib.util.decode_source(program.read_bytes()), program, "exec")
bring_modules(program, Path(sys.argv[2]), program.parent)
