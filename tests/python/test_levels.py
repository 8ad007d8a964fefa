import difflib
import itertools
import math

import diorama
import numpy as np
import pytest


def test_layers_are_arrays_of_rows(project):
    level = project.new_level("grid", "cave", width=20, height=12)
    heights = level.layer("floor_height")
    assert heights.shape == (12, 20) and not heights.any()
    heights[2:4, 5] = -3
    level.set_layer("floor_height", heights.astype(np.int64))
    walls = np.asfortranarray(level.layer("walls"))
    walls[1, 7] = level.value("walls", "textures/reactor.png")
    level.set_layer("walls", walls)
    level.set_layer("flags", level.value("flags", "sky"))
    level.save()

    again = project.open(project.levels[-1])
    assert (again.layer("floor_height") == heights).all()
    assert again.textures("walls")[again.layer("walls")[1, 7]] == "textures/reactor.png"
    assert (again.layer("flags") == 4).all()
    assert again.positions()[1, 7].tolist() == [7.5, 0, 1.5]


def test_entities_links_and_rules():
    level = diorama.new_level("grid")
    door = level.add("door", at=(3.5, 3.5), remote=True)
    key = level.add("key", at=(4.5, np.float32(3.5)), colour="blue", targets=[door])
    key.at = (5.5, 3.5)
    assert (key.at, key["colour"], key["targets"]) == ((5.5, 0, 3.5), "blue", [door.id])
    key["colour"] = None
    assert key["colour"] == "red"
    level.add("player_start", at=(2.5, 2.5))
    assert [entity.at for entity in level.entities if entity.type == "player_start"] == [(2.5, 0, 2.5)]
    level.rules = ["when nonsense happens"]
    assert "bad-rule" in [problem.code for problem in level.check()]
    key.remove()
    with pytest.raises(diorama.Error, match="no longer"):
        key.at


def test_a_tank_level_stays_lossless(tmp_path):
    text = b"# caf\xe9\r\nTags:\r\n\tSky dusk  # late\r\nObjects:\r\n  Point 1.50 0 2 0 0 0 0 Base # home\r\n???"
    (tmp_path / "a.map").write_bytes(text)
    level = diorama.open(tmp_path / "a.map")
    assert level.to_bytes() == text
    level.entities[0].at = (3, 2)
    level.settings["Sky"] = "sunny.tex"
    level.save()
    assert (tmp_path / "a.map").read_bytes() == text.replace(b"1.50", b"3.00").replace(b"dusk", b"sunny")


def test_an_object_is_one_line(tank):
    before = tank.to_bytes().decode().splitlines()
    tank.add("StaticObject", at=(41, 1, 1), mesh="crate.mdl", material="wood.mtl")
    changes = [line for line in difflib.ndiff(before, tank.to_bytes().decode().splitlines()) if line[0] != " "]
    assert changes == ["+ StaticObject 41 1 1 0 0 0 1 crate.mdl wood.mtl 1"]
    with pytest.raises(diorama.Error, match="mesh"):
        tank.add("StaticObject", at=(0, 0))


def test_the_sphere(planet):
    neighbours, positions = planet.neighbours(), planet.positions()
    assert ((neighbours >= 0).sum(axis=1) == 5).sum() == 12
    assert np.allclose(np.linalg.norm(positions, axis=1), 1)
    assert all(7 in neighbours[other] for other in neighbours[7] if other >= 0)
    assert np.allclose(planet.add("pin", at=7).at, positions[7])
    planet.set_layer("height", positions[:, 1] > 0)
    assert planet.layer("height")[-2:].tolist() == [1, 0]


def test_saving_replaces_nothing_unseen(project):
    first, second = (project.open("maps/depot.map") for _ in range(2))
    first.settings["DefenceTime"], second.settings["DefenceTime"] = 5, 6
    first.save()
    for path in (None, project.folder / "maps/fords.map", project.folder / "wrong.grid.json"):
        with pytest.raises(diorama.Error):
            second.save(path)
    assert project.open("maps/depot.map").settings["DefenceTime"] == 5
    second.save(overwrite=True)
    assert project.open("maps/depot.map").settings["DefenceTime"] == 6


def test_a_fault_names_its_cause_and_changes_nothing(grid):
    before = grid.to_bytes()
    too_bright = grid.layer("light")
    too_bright[0, 0], too_bright[-1, -1] = 1, 32
    for cause, call in {
        "from 0 to 31": lambda: grid.set_layer("light", too_bright),
        "out of range": lambda: grid.set_layer("light", 65536),
        "shape": lambda: grid.set_layer("light", np.zeros((2, 2), int)),
        "there are: walls": lambda: grid.layer("wals"),
        "one of red": lambda: grid.add("key", at=(1, 1), colour="pink"),
        "no property “color”": lambda: grid.add("key", at=(1, 1), color="red"),
        "no entity type": lambda: grid.add("dragon", at=(1, 1)),
        "finite": lambda: grid.add("key", at=(math.nan, 1)),
        "no texture": lambda: grid.value("walls", "brick"),
        "absent.map": lambda: diorama.open("absent.map"),
    }.items():
        with pytest.raises(diorama.Error, match=cause):
            call()
    assert grid.to_bytes() == before


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["grid", "planet", "tank"])
def test_no_wrong_call_crashes(kind):
    loop = []
    loop.append(loop)
    odd = [None, -1, 2**31 - 1, 10**400, math.inf, "", "\0\udc80", b"x", [], [1e300, 0], loop, {1: 2}, {"a": [None]},
           np.zeros((0, 3)), np.arange(3), object(), "height", "name", "rules"]
    level = diorama.new_level(kind)
    game, entity = level.play(), level.entities[0] if level.entities else level.add("pin", at=0)
    calls = [level.set_layer, level.value, level.add, level.settings.__setitem__, entity.__setitem__, level.render,
             lambda a, b: level.command(a, left=b), lambda a, b: diorama.new_level(a, width=b),
             lambda a, b: level.add(entity.type, at=a, name=b), lambda a, b: game.restore(a),
             lambda a, b: game.step(diorama.Input("fire", target=a, answer=b)), lambda a, b: game.picture((a, b)),
             lambda a, b: diorama.make_texture({"layers": a, "size": b}), lambda a, b: diorama.make_model(a)]
    for call, first, second in itertools.product(calls, odd, odd):
        try:
            call(first, second)
        except (diorama.Error, TypeError, ValueError, OverflowError, RuntimeError):
            pass
    level.play().step(ticks=5)


def test_a_command_that_flips_takes_the_whole_level():
    for kind in ("grid", "tank"):
        level = diorama.new_level(kind)
        before = sorted(entity.at for entity in level.entities)
        level.command("flip_across" if kind == "grid" else "flip_down")
        assert sorted(entity.at for entity in level.entities) != before


def test_what_a_tank_line_cannot_hold_is_refused():
    level = diorama.new_level("tank")
    block = next(entity for entity in level.entities if entity.properties.get("mesh"))
    before = level.to_bytes()
    with pytest.raises(diorama.Error):
        block["mesh"] = "my crate.mdl"
    with pytest.raises(diorama.Error, match="cuont"):
        level.settings["Wave"] = [{"cuont": 3}]
    assert level.to_bytes() == before
    height = block.at[1]
    block.at = (3, 5)
    assert block.at == (3, height, 5)


def test_one_rule_can_be_given_as_a_text():
    level = diorama.new_level("grid")
    level.rules = "when start: win"
    assert level.rules == ("when start: win",)


def test_every_setting_and_property_that_is_read_can_be_set(grid, tank, planet):
    tank.settings["Blocks"] |= {"wood": 250}
    for level in (grid, tank, planet):
        for key, value in level.settings.items():
            level.settings[key] = value
            assert level.settings[key] == value
        for entity in level.entities[:40]:
            for key, value in entity.properties.items():
                entity[key] = value


def test_the_health_of_blocks_is_set_in_their_own_lines(tmp_path):
    file = tmp_path / "yard.map"
    file.write_text("Tags:\n  Health wood.mtl 200 # weak\n  Health steel.mtl 9\nBlocks:\nBrick.mtl 5\n")
    level = diorama.open(file)
    level.settings["Blocks"] = {"wood": 300, "brick": 5, "ice": 0}
    text = b"Tags:\n  Health wood.mtl 300 # weak\n  Health ice.mtl 0\nBlocks:\nBrick.mtl 5\n"
    assert level.to_bytes() == text
    for key, wrong in (("Blocks", {"wood": -1}), ("Blocks", {"two words": 1}), ("Sky", "two words"), ("Sky", "")):
        with pytest.raises(diorama.Error):
            level.settings[key] = wrong
    assert level.to_bytes() == text
    del level.settings["Blocks"]
    assert level.settings["Blocks"] == {}


def test_names_and_links_are_the_levels_own(grid, planet):
    assert planet.value("terrain", "forest") == 1
    with pytest.raises(diorama.Error, match="entities of this level"):
        grid.add("switch", at=(2.5, 2.5), targets=[diorama.new_level("grid").add("door", at=(3.5, 2.5))])
