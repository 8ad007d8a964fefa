"""python3 -m diorama SCRIPT LEVEL [OPTION=VALUE...] runs a script on a level, and saves that if it has changed.

The editor runs `python3 -m diorama --job FILE`, and reads the answer from the file that the job names.
"""

import json
import sys
from pathlib import Path
from typing import Any

from . import Error, Level, Selection
from .scripting import Script


def _do_job(job: dict[str, Any]) -> None:
    script = Script(Path(job["script"]))
    answer = Path(job["answer"])
    if "level" not in job:
        answer.write_text(json.dumps({"about": script.about, "options": script.options}))
        return
    level = Level.read(job["level"], job["path"] or job["project"] or None)
    level.path = Path(job["path"]) if job["path"] else None
    script.run(level, Selection.of(level, job["cells"], job["entities"]), job["options"])
    answer.write_bytes(level.to_bytes())


def _run_on_file(script: str, path: str, *options: str) -> None:
    level = Level.read(path)
    before = level.to_bytes()
    values = dict(option.partition("=")[::2] for option in options)
    Script(Path(script)).run(level, Selection.of(level, [], []), values)
    if level.to_bytes() != before:
        level.add_stock()
        level.save()


def main(arguments: list[str]) -> int:
    if len(arguments) < 2:
        print(__doc__.splitlines()[0], file=sys.stderr)
        return 2
    try:
        if arguments[0] == "--job":
            _do_job(json.loads(Path(arguments[1]).read_bytes()))
        else:
            _run_on_file(*arguments)
    except (Error, OSError) as fault:
        print(fault, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
