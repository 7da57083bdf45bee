"""The package as a whole: its examples, its docstrings and its imports."""

import ast
import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import clusterkit as ck
from clusterkit.algorithms.distances import euclidean

ROOT = Path(__file__).parents[1]
EXAMPLES, SOURCE = ROOT / "examples", ROOT / "src/clusterkit"


def run(script, *arguments, folder, **environment):
    command = [sys.executable, EXAMPLES / script, *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


@pytest.mark.parametrize("seed", ["1", "2"])
def test_the_tutorial_script_prints_what_its_page_pins(tmp_path, seed):
    result = run("tutorial.py", folder=tmp_path, PYTHONHASHSEED=seed, PYTHONIOENCODING="cp1252")
    page = (EXAMPLES / "tutorial.md").read_text(encoding="utf-8").split("## More")[0]
    pinned = re.findall(r"^>>> print.*\n((?:.+\n)+)", page, re.MULTILINE)
    assert re.sub(r"\n?Exercise .*\n", "", result.stdout) == "".join(pinned)


@pytest.mark.parametrize(
    ("script", "shown", "files"),
    [("weka_exercise.py", "k = 3: SSE 3.0744", 7), ("blobs.py", "found (8.00, 0.98)", 3)],
)
def test_scripts_write_only_into_a_new_folder(tmp_path, script, shown, files):
    for _ in range(2):
        output = run(script, folder=tmp_path).stdout
        assert shown in output
        assert len(os.listdir(tmp_path / output.split()[-1])) == files
    assert len(os.listdir(tmp_path)) == 2


def test_the_weka_script_with_a_missing_file(tmp_path):
    result = run("weka_exercise.py", "glass.arff", folder=tmp_path)
    assert result.stderr.startswith("Stopped: ")
    assert not os.listdir(tmp_path)


def test_the_readmes_pictures_are_current(abcd, eight):
    epoch = ck.kmeans(eight, seeds=["A1", "A4", "A7"], max_epochs=1).epochs[0]
    tree = ck.agglomerative(abcd, "complete")
    for name, picture in ("epoch.svg", epoch.plot()), ("dendrogram.svg", tree.cut(2).dendrogram()):
        assert (EXAMPLES / name).read_text(encoding="utf-8") == picture.svg


@pytest.mark.parametrize("name", ck.__all__)
def test_every_public_callable_has_a_doctest(name):
    public = getattr(ck, name)
    methods = [m for n, m in inspect.getmembers(public, callable) if not n.startswith("_")]
    assert all(">>>" in thing.__doc__ for thing in [public, *methods])


CORE = ["algorithms", "printing", "items", "runs", "working"]
MAY_IMPORT = {folder: CORE[:position] for position, folder in enumerate(CORE)}
MAY_IMPORT["tables"] = CORE[:3]
MAY_IMPORT["pasting"] = [*CORE[:3], "tables"]
MAY_IMPORT["checking"] = [*CORE, "pasting"]
MAY_IMPORT["pictures"] = CORE
MAY_IMPORT["api"] = [*CORE, "tables", "pasting", "checking", "pictures"]


@pytest.mark.parametrize("folder", sorted({path.parent.name for path in SOURCE.glob("*/*.py")}))
def test_imports_go_one_way_and_stay_in_the_standard_library(folder):
    for path in (SOURCE / folder).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                assert {alias.name for alias in node.names} <= sys.stdlib_module_names, path
            elif isinstance(node, ast.ImportFrom) and node.level != 1:
                allowed = MAY_IMPORT[folder] if node.level else sys.stdlib_module_names
                assert node.module.split(".")[0] in allowed, path


def test_the_core_stands_alone(tmp_path):
    extras = shutil.ignore_patterns("tables", "pasting", "checking", "pictures")
    shutil.copytree(SOURCE, tmp_path / "clusterkit", ignore=extras)
    script = """import clusterkit as ck
print(ck.kmeans([1, 2, 9], initial_clusters=[[1], [2, 9]]), ck.nearest_neighbour([1, 2, 9], 3))
print(ck.agglomerative(ck.DistanceMatrix([[1, 4], [2]])))"""
    command = [sys.executable, "-S", "-c", script]  # which finds only the current folder's copy
    alone, whole = (subprocess.check_output(command, cwd=at) for at in (tmp_path, SOURCE.parent))
    assert alone == whole
    assert b"Dendrogram" in alone


def test_a_plain_script_loads_only_what_it_uses():
    code = "import sys, clusterkit as ck; print(ck.kmeans([1, 2], 1), ck.agglomerative([1, 2]))"
    command = [sys.executable, "-c", f"{code}; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "clusterkit.algorithms" in loaded
    assert not re.search(r"\.checking|\.pictures|\.pasting|\.tables|dataclasses", loaded)


def test_a_call_runs_the_algorithms_that_the_reader_sees(eight):
    def entered(job):
        calls = set()
        sys.setprofile(lambda frame, *_: calls.add(frame.f_code))
        job()
        sys.setprofile(None)
        return [code for code in calls if "clusterkit" in Path(code.co_filename).parts[-3:-1]]

    for calls in (
        entered(lambda: ck.kmeans(eight, seeds=["A1", "A4", "A7"])),
        entered(lambda: ck.kmeans(eight, 3)),
        entered(lambda: ck.agglomerative(eight, "complete")),
    ):
        assert euclidean.__code__ in calls
