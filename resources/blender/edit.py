"""Blender runs this for Edit in Blender: it opens a scene, and exports it each time that it is saved.

usage: blender --python edit.py -- SCENE.glb EXPORTED.glb
"""

import sys
from pathlib import Path

import bpy  # type: ignore
import numpy

scene, exported = map(Path, sys.argv[sys.argv.index("--") + 1:])

# The glTF add-on of Blender 3.4 uses this name, which NumPy 1.24 has dropped.
if "bool" not in vars(numpy):
    setattr(numpy, "bool", bool)


def export(*_: object) -> None:
    if Path(bpy.data.filepath).stem == scene.stem:
        # Diorama must never see half a file.
        unfinished = exported.with_name("unfinished.glb")
        bpy.ops.export_scene.gltf(filepath=str(unfinished), export_apply=True)
        unfinished.replace(exported)


for thing in list(bpy.data.objects):
    bpy.data.objects.remove(thing)
bpy.ops.import_scene.gltf(filepath=str(scene))
bpy.ops.object.select_all(action="DESELECT")
for screen in bpy.data.screens:
    for area in screen.areas:
        if area.type == "VIEW_3D":
            area.spaces.active.shading.color_type = "TEXTURE" if any(image.packed_file for image in bpy.data.images) \
                else "VERTEX"
            area.spaces.active.region_3d.view_distance = 3 + 2 * max(
                (thing.location.length for thing in bpy.data.objects), default=0)
bpy.ops.wm.save_as_mainfile(filepath=str(scene.with_suffix(".blend")))
bpy.app.handlers.save_post.append(bpy.app.handlers.persistent(export))
