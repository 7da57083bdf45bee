"""ARFF in both directions."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

import clusterkit as ck

HEADER = "@relation r\n@attribute x numeric\n@attribute c {a, b}\n@data\n"


@pytest.fixture
def arff(tmp_path):
    def read(text, written_as="utf-8", **options):
        path = tmp_path / "in.arff"
        path.write_bytes(text.encode(written_as))
        return ck.read_arff(path, **options)

    return read


def test_arff_as_people_save_it(arff, tmp_path):
    table = arff(
        "\ufeff% note\r\n@RELATION 'a b'\r\n"
        '@Attribute "x, y"\tREAL [0,9] % why\r\n'
        "@attribute c{ 'it\\'s', é ,0}\r\n@attribute s String\r\n"
        "@attribute d date 'yyyy-MM-dd'\r\n\r\n@DATA\r\n"
        "1.5 , 'it\\'s' '?' 2001-04-03 % why\r\n\r\n"
        '?\té\t"5% \\"a\\"\\n\\101"\t?,{1}\r\n'
        "{0 -2e1, 1 0}\r\n{}\r\n,,,\r\n"
    )
    assert table.columns == ["x, y", "c", "s", "d"]
    assert table.rows == [
        [1.5, "it's", "?", "2001-04-03"],
        [None, "é", '5% "a"\nA', None],
        [-20, "0", "", ""],
        [0, "it's", "", ""],
    ]
    table.save(tmp_path / "out.arff")
    assert ck.read_arff(tmp_path / "out.arff").rows == table.rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "1,a\n\n2\n", "line 7 does not have 2 values"),
        (HEADER + "1,5,a", "line 5 does not have 2"),
        (HEADER + "1,A", "line 5, column 'c', has 'A'"),
        (HEADER + "% why\nnone,a", "line 6, column 'x', has 'none'"),
        (HEADER + "'?',a", "line 5"),
        (HEADER + "1,'a", "line 5 has a quote"),
        (HEADER + "1,a,{2}", "line 5 .* no weights"),
        (HEADER + "{2 a}", "line 5 is not a good sparse row"),
        (HEADER + "{0 1, 0 2}", "line 5 is not a good sparse row"),
        ("@attribute bag relational\n", "line 1 has the type 'relational'"),
        ("@attribute x real\n@attribute x real\n", "line 2 repeats"),
        ("x,y\n1,2\n", "line 1 .* read_csv"),
        ("", "no '@data'"),
    ],
)
def test_bad_arff(arff, text, cause):
    with pytest.raises(ValueError, match=cause):
        arff(text)


def test_arff_limits(arff, tmp_path):
    wide = "".join(f"@attribute a{n} real\n" for n in range(1000))
    with pytest.raises(ValueError, match="20,000,000 cells"):
        arff(wide + "@data\n" + "{}\n" * 20_001)
    os.truncate(tmp_path / "in.arff", 100_000_001)
    with pytest.raises(ValueError, match="100 MB"):
        ck.read_arff(tmp_path / "in.arff")


def test_nan_is_missing_and_a_run_of_quotes_is_refused(arff):
    assert arff(HEADER + "NaN,a").rows == [[None, "a"]]
    with pytest.raises(ValueError, match="never closed"):
        arff(HEADER + "\\'" * 200_000)  # which would take many minutes if it were quadratic


def test_encodings(arff):
    text = "@attribute é real\n@data\n"
    with pytest.raises(ValueError, match="encoding="):
        arff(text, "cp1252")
    assert arff(text, "cp1252", encoding="cp1252").columns == ["é"]


words = st.text(st.sampled_from(" ,%?'\"\\{}@\n\r\té\u2028\x0cab"), max_size=6) | st.text(
    max_size=3
)
numbers = st.floats(1e-100, 1e100) | st.integers(-(10**20), 10**20) | st.sampled_from([0, -1e99])


@given(words, st.lists(st.tuples(st.none() | numbers, st.none() | words), max_size=5))
def test_what_is_saved_reads_back(tmp_path_factory, name, rows):
    table = ck.Dataset(["n", f"w{name}"], rows)
    table.save(path := tmp_path_factory.getbasetemp() / "round-trip.arff")
    again = ck.read_arff(path)
    assert (again.columns, again.rows) == (table.columns, table.rows)


def test_the_stored_format(tmp_path):
    table = ck.Dataset(["leaf width", "kind"], [[0.5, "it's"], [3, None]])
    table.with_clusters(ck.kmeans(table.drop("kind"), seeds=[[0], [3]])).save(tmp_path / "t.arff")
    assert (tmp_path / "t.arff").read_bytes() == (
        b"@relation data\n\n@attribute Instance_number numeric\n@attribute 'leaf width' numeric\n"
        b"@attribute kind {'it\\'s'}\n@attribute Cluster {cluster0,cluster1}\n\n"
        b"@data\n0,0.5,'it\\'s',cluster0\n1,3,?,cluster1\n"
    )


def test_a_failed_save_loses_nothing(tmp_path):
    old = tmp_path / "old.arff"
    old.write_text("precious")
    for table in (
        ck.Dataset(["x"], [["\ud800"]]),
        ck.Dataset(["x"], [[0], [1e-100], [1e100]]).normalised(),
    ):
        with pytest.raises(ValueError):
            table.save(old)
    with pytest.raises(ValueError, match=r"\.arff"):
        ck.Dataset(["x"], []).save(tmp_path / "old.csv")
    (tmp_path / "folder.arff").mkdir()
    for path in tmp_path / "folder.arff", tmp_path / "nowhere" / "new.arff":
        with pytest.raises(OSError, match=path.name):
            ck.Dataset(["x"], []).save(path)
    assert old.read_text() == "precious"
    assert sorted(os.listdir(tmp_path)) == [
        "folder.arff",
        "old.arff",
    ]


def test_a_weight_of_one_and_wekas_escapes(arff):
    table = arff("@attribute s string\n@data\n'a\\u001Eb', {1} % why\n{0 c} {1.0}")
    assert table.rows == [["a\x1eb"], ["c"]]


def test_a_save_that_fails_midway_leaves_no_file(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", full_disk)
    with pytest.raises(OSError, match=r"new\.arff"):
        ck.Dataset(["x"], [[1]]).save(tmp_path / "new.arff")
    assert not os.listdir(tmp_path)


def test_a_saved_file_has_the_usual_permissions_or_its_old_ones(tmp_path):
    path, usual = tmp_path / "new.arff", tmp_path / "usual"
    usual.touch()
    ck.Dataset(["x"], [[1]]).save(path)
    assert path.stat().st_mode == usual.stat().st_mode
    path.chmod(0o600)
    private = path.stat().st_mode
    ck.Dataset(["x"], [[2]]).save(path)
    assert path.stat().st_mode == private
