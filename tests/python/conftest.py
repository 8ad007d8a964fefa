import shutil

import diorama
import pytest


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """For tests that change no file."""
    return diorama.new_project(tmp_path_factory.mktemp("sample") / "Új мир 猫")


@pytest.fixture
def project(sample, tmp_path):
    return diorama.Project(shutil.copytree(sample.folder, tmp_path / "game"))


@pytest.fixture
def grid(sample):
    return sample.open("maps/sun-gate.grid.json")


@pytest.fixture
def tank(sample):
    return sample.open("maps/depot.map")


@pytest.fixture
def planet(sample):
    return sample.open("maps/home.planet.json")
