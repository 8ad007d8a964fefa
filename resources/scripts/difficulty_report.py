"""Lets the bot play each level of the game several times, and says how hard it found them. It changes nothing."""

from pathlib import Path
from statistics import mean
from typing import Annotated

import diorama
from diorama import Range


def strain(runs: list[diorama.Run]) -> float:
    """A hit counts one, a lost life five, and a game that was not won twenty."""
    return mean(run.hurts + 5 * run.deaths + 20 * (run.outcome != "won") for run in runs)


def run(level: diorama.Level, selection: diorama.Selection, runs: Annotated[int, Range(1, 50)] = 5,
        difficulty: Annotated[int, Range(0, 4)] = 0) -> None:
    project = diorama.Project.of(level)
    print(f"{'Level':24}{'Won':>7}{'Seconds':>9}{'Hits':>7}{'Deaths':>8}{'Strain':>8}")
    strains: dict[str, float] = {}
    for path in project.levels:
        name = Path(path).name
        try:
            # The open level counts as it is now, saved or not.
            each = level if project.folder / path == level.path else project.open(path)
            played = [each.autoplay(seed=seed + 1, difficulty=difficulty) for seed in range(runs)]
        except diorama.Error as fault:
            print(f"{name:24}{fault}")
            continue
        wins = [run for run in played if run.outcome == "won"]
        seconds = f"{mean(run.ticks for run in wins) / 60:.0f}" if wins else "-"
        strains[name] = strain(played)
        print(f"{name:24}{f'{len(wins)}/{runs}':>7}{seconds:>9}{mean(run.hurts for run in played):7.1f}"
              f"{mean(run.deaths for run in played):8.1f}{strains[name]:8.1f}")
    print("\nStrain: a hit counts 1, a death 5, and a game that was not won 20.")
    print("From the easiest:", ", ".join(sorted(strains, key=strains.__getitem__)))
