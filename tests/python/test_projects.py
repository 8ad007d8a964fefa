import json
import subprocess
import sys
from pathlib import Path

import diorama
import pytest
from diorama.scripting import Script

STOCK = diorama._find_resources() / "stock"
SCRIPTS = STOCK.parent / "scripts"


def run_script(name, level, cells=(), **options):
    Script(SCRIPTS / name).run(level, diorama.Selection.of(level, cells, []), options)


def test_import_and_export(tmp_path):
    project = diorama.new_project(tmp_path / "game", "empty")
    project.update(title="Mine")
    (tmp_path / "hall.txt").write_text("#######\n#@...E#\n#######\n")
    with pytest.warns(UserWarning, match="guesses"):
        assert project.import_file(tmp_path / "hall.txt", as_="grid") == project.levels[0] == "maps/hall.grid.json"
    assert not [problem for problem in project.check() if problem.severity == "error"]
    assert project.export(tmp_path / "out").read_bytes().startswith(b"\x7fELF")
    with pytest.raises(diorama.Error, match="inside the project"):
        project.update(levels=["../a.map"])


def test_the_makers(project):
    def recipe(path):
        return json.loads((STOCK / path).read_text())

    palette, shades = diorama.palette(project), diorama.colormap(project)
    assert palette[2].tolist() == [255] * 4 and (shades[0, 1:] == range(1, 256)).mean() > 0.95
    assert palette[shades[31], :3].mean() < 20
    texture = diorama.make_texture(recipe("textures/sandstone.texture.json"))
    assert set(map(bytes, texture.reshape(-1, 4))) <= set(map(bytes, diorama.palette()))
    urn = recipe("sprites/models/urn.model.json")
    assert diorama.make_model(urn).startswith(b"glTF")
    assert diorama.make_sprite(urn, recipe("sprites/urn.bake.json"))[0][..., 3].any()
    assert diorama.make_sound(recipe("sounds/pistol.sound.json"))[0].max() > 1000
    (project.folder / "textures/own.texture.json").write_text(json.dumps(recipe("textures/sandstone.texture.json")))
    assert project.bake("textures/own.texture.json") == ["textures/own.png"]


@pytest.mark.parametrize("seed", range(24))
def test_a_dungeons_keys_and_doors_work(seed):
    level = diorama.new_level("grid", width=9 + 2 * seed, height=8 + seed * 5 % 23)
    run_script("dungeon.py", level, seed=seed, rooms=2 + seed, keys=3, enemies=0, theme=["temple", "machine"][seed % 2])
    assert level.check() == []
    assert level.autoplay().outcome == "won"
    keys = [entity for entity in level.entities if entity.type == "key"]
    keys[seed % len(keys)].remove()
    assert "unfinishable" in [problem.code for problem in level.check()]


def test_a_dungeon_keeps_to_the_selection():
    level = diorama.new_level("grid", width=40, height=30)
    before = level.layer("light")
    run_script("dungeon.py", level, [[20, 1], [15 * 40 + 39, 1]])
    changed = level.layer("light") != before
    assert changed[:16, 20:].any() and not changed[16:].any() and not changed[:, :20].any()


@pytest.mark.parametrize("seed", range(6))
def test_an_arena_has_no_problems(seed):
    level = diorama.new_level("tank")
    run_script("tank_arena.py", level, seed=seed, width=9 + 2 * seed, cover=30 + 10 * seed, ice=True)
    assert level.check() == []
    places = {entity.at for entity in level.entities}
    assert len(places) > 60 and places == {(-x, y, z) for x, y, z in places}


def test_the_report_ranks_levels(project):
    project.new_level("grid", "walk")
    project.update(levels=["maps/heart.grid.json", "maps/home.planet.json", "maps/walk.grid.json"])
    call = [sys.executable, "-m", "diorama", SCRIPTS / "difficulty_report.py", Path(project.folder, project.levels[0])]
    report = subprocess.run([*call, "runs=1"], capture_output=True, text=True, check=True).stdout
    assert "From the easiest: walk.grid.json, heart.grid.json" in report and "nothing to win" in report
    refused = subprocess.run([*call, "runs=0"], capture_output=True, text=True)
    assert refused.returncode == 1 and "“runs” cannot be" in refused.stderr
