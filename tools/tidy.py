"""Runs clang-tidy on every translation unit of a build, and skips those that have passed before.

Usage: tidy.py BUILD_FOLDER

The build uses unity files, which clang-tidy gets through many times faster than their parts.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "throughline-tidy"


def fingerprint(entry: dict[str, str], setup: bytes) -> str:
    """Covers the flags and all that the unit includes, with comments, but not where the clone is."""
    words = shlex.split(entry["command"])
    output = words.index("-o")
    command = words[:output] + words[output + 2:] + ["-E", "-C", "-P", "-dD"]
    source = subprocess.run(command, cwd=entry["directory"], check=True, capture_output=True).stdout
    return hashlib.sha256((setup + " ".join(command).encode() + source).replace(bytes(ROOT), b"")).hexdigest()


def findings(entry: dict[str, str], build: Path, setup: bytes) -> str:
    stamp = PASSED / fingerprint(entry, setup)
    if stamp.exists():
        return ""
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", str(build), entry["file"]]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode != 0:
        return run.stdout + run.stderr or f"{TIDY} failed on {entry['file']}\n"
    stamp.touch()
    return ""


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    entries = [
        entry for entry in json.loads((build / "compile_commands.json").read_text())
        if "mocs_compilation" not in entry["file"] and not Path(entry["file"]).name.startswith("qrc_")
    ]
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    failed = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for text in pool.map(lambda entry: findings(entry, build, setup), entries):
            print(text, end="", flush=True)
            failed += bool(text)
    print(f"clang-tidy: {len(entries) - failed} of {len(entries)} units are clean")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
