import doctest
import inspect
import re
from pathlib import Path

import diorama
from diorama.scripting import Script

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text()


def test_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.S))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "python.md", None, 0))
    assert outcome.attempted > 15 and not outcome.failed


def test_the_script(tmp_path):
    (tmp_path / "dim.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.S)[1])
    level = diorama.new_level("grid")
    Script(tmp_path / "dim.py").run(level, diorama.Selection.of(level, [[0, 2]], []), {"steps": "5"})
    assert level.layer("light")[0, :3].tolist() == [17, 17, 22]


def test_everything_has_a_docstring():
    for name in diorama.__all__:
        thing = getattr(diorama, name)
        assert thing.__doc__, name
        for key, member in vars(thing).items() if inspect.isclass(thing) else ():
            assert key.startswith("_") or member.__doc__, f"{name}.{key}"
