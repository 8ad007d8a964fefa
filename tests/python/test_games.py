import json
import subprocess
import threading
import time

import diorama
import numpy as np
import pytest


def test_the_bot_is_the_command_lines(grid):
    line = json.loads(subprocess.run(["diorama", "autoplay", grid.path], capture_output=True, check=True).stdout)
    run = grid.autoplay()
    assert (run.outcome, run.ticks, run.state) == ("won", line["ticks"], line["state"])


@pytest.mark.parametrize("kind", ["grid", "tank"])
def test_a_saved_game_goes_on_alike(kind):
    level = diorama.new_level(kind)
    game = level.play()
    start = game.player.at
    game.step("forward", "fire", ticks=40)
    assert game.player.at != start and game.counters
    saved = game.save()
    game.step("left", "fire", ticks=300)
    other = level.play()
    other.restore(saved)
    for _ in range(300):
        other.step(diorama.Input("left", "fire"))
    assert (other.ticks, other.state) == (game.ticks, game.state)


def test_walking_to_the_exit_wins():
    game = diorama.new_level("grid").play()
    game.step("forward", ticks=10**9)
    assert game.outcome == "won" and game.ticks < 1000


def test_pictures(grid, tank, planet):
    for level in (grid, tank, planet):
        for view in ("play", "top"):
            picture = level.render(view, (160, 120))
            assert picture.shape == (120, 160, 4) and len(np.unique(picture.reshape(-1, 4), axis=0)) > 20
    game = grid.play()
    first = game.picture()
    game.step(diorama.Input(turn=3), ticks=30)
    assert first.shape == (240, 320, 4) and (game.picture() != first).mean() > 0.2


def test_a_long_call_lets_other_threads_run(tank):
    worker = threading.Thread(target=lambda: [tank.autoplay() for _ in range(3)])
    turns = 0
    worker.start()
    while worker.is_alive():
        tank.settings["DefenceTime"] = 90 + turns % 2
        turns += 1
        time.sleep(0.0001)
    assert turns > 12


def test_a_save_fits_only_its_own_level():
    level = diorama.new_level("grid")
    saved = level.play(seed=7, difficulty=1).save()
    edited = level.copy()
    edited.add("key", at=(2.5, 2.5))
    for other in (edited, diorama.new_level("tank")):
        game = other.play()
        before = game.state
        with pytest.raises(diorama.Error, match="another level"):
            game.restore(saved)
        assert game.state == before
    game = level.play()
    game.restore(saved)
    assert game.save() == saved
