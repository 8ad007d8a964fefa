"""Prints the seconds that setting a 2048² layer takes, and those of one tick of a sample map."""

import statistics
import tempfile
import timeit

import diorama
import numpy as np

level = diorama.new_level("grid", width=2048, height=2048)
noise = [np.random.default_rng().integers(0, 32, level.shape, np.int16) for _ in range(7)]
print(statistics.median(timeit.repeat(lambda: level.set_layer("light", noise.pop()), number=1, repeat=7)))

with tempfile.TemporaryDirectory() as folder:
    game = diorama.new_project(folder, "grid").open("maps/sun-gate.grid.json").play()
    seconds = timeit.timeit(lambda: game.step("forward", "turn_left"), number=3000)
print(seconds / game.ticks)
assert game.ticks == 3000
