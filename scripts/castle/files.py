"""Writes the files of the castle's project, and bakes the recipes that have changed."""

import json
from pathlib import Path
from typing import Any

import diorama

Json = dict[str, Any]
CASTLE = Path(__file__).resolve().parents[2] / "resources/templates/castle"


def project() -> diorama.Project:
    return diorama.Project(CASTLE)


def printed(value: Any, indent: str = "") -> str:
    """JSON in which whatever fits on a line is on one."""
    line = json.dumps(value, ensure_ascii=False)
    if len(line) <= 200 or not isinstance(value, (dict, list, tuple)):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        items = [f"{inner}{printed(key)}: {printed(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(items) + f"\n{indent}}}"
    return "[\n" + ",\n".join(inner + printed(item, inner) for item in value) + f"\n{indent}]"


def write_bytes(path: str, content: bytes) -> bool:
    """Whether that changed the file."""
    file = CASTLE / path
    if file.exists() and file.read_bytes() == content:
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return True


def write(path: str, content: Json) -> bool:
    rounded = json.loads(json.dumps(content), parse_float=lambda text: round(float(text), 3))
    return write_bytes(path, (printed({"version": 1, **rounded}) + "\n").encode())


def bake(path: str, recipe: Json, *, is_stale: bool = False) -> None:
    if write(path, recipe) or is_stale:
        project().bake(path, overwrite=True)


def sprite_path(name: str) -> str:
    return f"sprites/{name}.sprite.json"


def sound_path(name: str) -> str:
    return f"sounds/{name}.sound.json"


def music_path(name: str) -> str:
    return f"sounds/music/{name}.music.json"


def texture_path(name: str) -> str:
    return f"textures/{name}.png"


def level_path(name: str) -> str:
    return f"maps/{name}.grid.json"
