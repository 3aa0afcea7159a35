import doctest
import shutil
from pathlib import Path

import pytest

import variant_chess

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]


@pytest.mark.parametrize("page", [ROOT / "docs/python.md", PACKAGE / "README.md"])
def test_the_examples_print_what_they_show(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/games", tmp_path / "examples/games")
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8").replace("\n```", "\n\n```")
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted and not failed


def test_the_manual_shows_the_recipe_that_is_tested():
    recipe = (PACKAGE / "recipes/dask_dump.py").read_text(encoding="utf-8")
    assert recipe.split('"""\n\n', 1)[1] in (ROOT / "docs/python.md").read_text(encoding="utf-8")


def test_all_that_is_public_has_a_docstring():
    for name in set(variant_chess.__all__) - {"WHITE", "BLACK"}:
        item = getattr(variant_chess, name)
        members = [member for key, member in getattr(item, "__dict__", {}).items() if not key.startswith("_")]
        documented = [item, *(it for it in members if callable(it) or hasattr(it, "__get__"))]
        assert all(it.__doc__ for it in documented), name
