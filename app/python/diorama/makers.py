"""The palette, and the makers of assets. Recipes are as in their files. With no project, the stock palette serves."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._values import Picture, as_picture
from .project import Project


def palette(project: Project | None = None) -> NDArray[np.uint8]:
    """The 256 colours, each as red, green, blue and alpha."""
    return np.frombuffer(_engine.palette(_folder(project))[0], np.uint8).reshape(256, 4)


def colormap(project: Project | None = None) -> NDArray[np.uint8]:
    """For each of 32 shades, from the brightest, the entry of the palette that each of its 256 entries becomes."""
    return np.frombuffer(_engine.palette(_folder(project))[1], np.uint8).reshape(32, 256)


def make_texture(recipe: dict[str, Any], project: Project | None = None) -> Picture:
    """The picture of a NAME.texture.json."""
    return as_picture(_engine.make_texture(_folder(project), recipe))


def make_model(recipe: dict[str, Any]) -> bytes:
    """The model of a NAME.model.json, as a .glb file."""
    return _engine.make_model(recipe)


def make_sprite(model: dict[str, Any], recipe: dict[str, Any],
                project: Project | None = None) -> tuple[Picture, dict[str, Any]]:
    """The sheet and the description that a NAME.bake.json makes of a model's recipe."""
    sheet, description = _engine.make_sprite(_folder(project), [model, recipe])
    return as_picture(sheet), description


def make_sound(recipe: dict[str, Any]) -> tuple[NDArray[np.int16], int]:
    """The samples of a NAME.sound.json, frames by channels, and how many frames are a second."""
    samples, channels, rate = _engine.make_sound(recipe)
    return np.frombuffer(samples, np.int16).reshape(-1, channels), rate


def _folder(project: Project | None) -> str:
    return str(project.folder) if project else ""
