"""Tables, from files, text and frames: their headers, names, gaps and doubts."""

import io
import re
from ast import literal_eval
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import clusterkit as ck


@pytest.fixture(scope="module")
def from_csv(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read(text, **options):
        path.write_bytes(text.encode())
        return ck.read_csv(path, **options)

    return read


def contents(data, **options):
    """Return the names and points that an algorithm sees, the points through its centroids."""
    count = len(ck.kmeans(data, 1, **options).assignment)
    trace = ck.kmeans(data, initial_clusters=range(count), max_epochs=1, **options)
    return [cluster[0] for cluster in trace.clusters], trace.seeds


def ways_out(data, **options):
    """Return each ``columns=[...]`` that the refusal of some data offers."""
    with pytest.raises(ValueError) as refusal:
        ck.kmeans(data, 1, **options)
    return [literal_eval(each) for each in re.findall(r"columns=(\[.*?\])", str(refusal.value))]


@st.composite
def tables(draw):
    """Return rows of cells, a way to write them, and the names and points that they hold."""
    random = draw(st.randoms(use_true_random=True))
    width, names = random.randint(2, 3), random.sample(["P1", "Oslo", "NA", "Zoë", "b", "x_9"], 4)
    # No three of these rise evenly, which in a first row would be a doubt.
    numbers = random.sample([11, 12.5, 17, -20, 0.25, 31, 44, 58, 63.5, 70, 86, 97], 4 * width)
    points = [tuple(numbers[n::4]) for n in range(4)]
    named, headed = random.random() < 0.6, random.random() < 0.6
    names = ["Rome" if name == "NA" and not headed else name for name in names]
    rows = [[name] * named + list(map(str, point)) for name, point in zip(names, points)]
    rows = [["Point"] * named + ["age", "mass", "pH"][:width]] * headed + rows
    gap, ending = random.choice([" ", "   ", "\t", ",", ", ", ";", " | "]), random.choice("\n\r")
    title = random.choice(["", "Survey\n\n"]) if headed else ""
    point = random.choice(".,") if gap in "\t;" else "."

    def write(rows):
        return title + f"{ending}\n".join(map(gap.join, rows)).replace(".", point)

    return rows, write, names if named else None, points


@settings(max_examples=3 * settings().max_examples)
@given(table=tables())
def test_every_layout_reads_back(from_csv, table):
    rows, write, names, points = table
    assert contents(write(rows)) == (names or points, points)
    assert contents(from_csv(write(rows))) == (names or [0, 1, 2, 3], points)


@settings(max_examples=3 * settings().max_examples)
@given(table=tables(), random=st.randoms(use_true_random=True))
def test_a_damaged_table_is_refused_or_is_what_remains(from_csv, table, random):
    rows, write, _, points = table
    item, axis = random.randrange(-4, 0), random.randrange(-len(points[0]), 0)
    row, column = len(rows) + item, len(rows[0]) + axis

    def without(things, at):
        return type(things)(x for n, x in enumerate(things) if n != at % len(things))

    for damaged, remains in (
        ([without(r, column) if n == row else r for n, r in enumerate(rows)], None),
        (without(rows, row), without(points, item)),
        ([without(r, column) for r in rows], [without(point, axis) for point in points]),
    ):
        for read in str, from_csv:
            with suppress(ValueError):
                found = contents(read(write(damaged)))[1]
                assert [p if type(p) is tuple else (p,) for p in found] == remains


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffname, x ,y,\r\n p, 1.50,−2,\r\n\r\n,,,\r\nq,.25,7,",
        'Survey, first wave\n"name","x","y"\n"p",1.5,-2\n"q",0.25,7',
        "sep=;\nname;x;y\np;1,5;-2\nq;0,25;7",
        "name\tx\ty\np\t1.5\t\t-2\nq\t0.25\t7",
        '"name" "x" "y"\n"p" 1.5 -2\n"q" 0.25 7',
    ],
)
def test_files_as_people_save_them(from_csv, text):
    table = from_csv(text)
    assert (table.columns, table.rows) == (["name", "x", "y"], [["p", 1.5, -2], ["q", 0.25, 7]])


def test_the_header(from_csv):
    assert from_csv("5.1,3.5,oak\n4.9,3,oak").columns == ["x1", "x2", "x3"]
    assert from_csv("x,y\np,1,2\nq,3,4").columns == ["", "x", "y"]
    assert from_csv("x,y,tags\n1,2,a|b\n3,4,c;d").rows[0] == [1, 2, "a|b"]
    for text in "city,2019,2020\nOslo,5,6", "0,1\n5,6\n7,9", "x,400\n5,6", "run,400,410\nA,1,2":
        with pytest.raises(ValueError, match="header="):
            from_csv(text)
        assert len(from_csv(text, header=False)) == len(from_csv(text, header=True)) + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n1,2\n3", "row 1 has 1 cell"),
        ("x,y\n4,2,5\n1,2", "row 0 has 3 cells"),
        ("x,,y\n0,1,2", "no name"),
        ("x,x\n0,1", "twice"),
        ('x,y\n1,"a\n2,b', "quotes"),
        ("name,x\np,1\nq,2\nTotal,3", "total"),
        ("name,x\np,1\nq,2\nr,2\nAverage,1.67", "mean"),
        ("name\tpay\nA\t1,800\nB\t2,500", "1,800 is ambiguous"),
        ("a;b\n1,5;2.5", "ambiguous"),
        ("Weight\n61,5\n72,7", "61,5 is ambiguous"),
        ("x,y\n4,2\nn/a,3\n5,4", "row 1 has 'n/a'"),
        ("x,y\n$4,2\n$9,3", "row 0 has '\\$4'"),
        ("x,y\n4,2\n,3\n5,4\nNA,1", "row 1, 3.*drop_missing"),
        ("name,x,y\nA,1,2\nTotal,4,6\nB,3,4", "row 1, 'Total'"),
        ("name,x\nA,1\nB,2\nA,5", "'A' twice, in rows 0 and 2"),
        ("name,x\nA,1\n,2\nC,5", "no name in row 1"),
        ("name,x,y\n,cm,kg\nA,1,2\nB,4,3", "row 0 has 'cm'.*units"),
        ("name pay\nA 40 000\nB 52 500", "'40 000' may be one number or two"),
        ("name pay\nA 40 100\nB 52 500", "row 0 has 3 cells"),
        ("name,x,pressure\nA,3,120/80\nB,1,90/60", "row 0 has '120/80'"),
        ("@relation r\n@attribute x numeric\n@data\n1\n2", "read_arff"),
        ("Oslo,,\nRome,1,2\nBonn,3,5", "missing in row 0"),
        ("x,y,z\n1,2,3\n4,,5,6\n7,8,0", "row 1 has 4 cells"),
        ("ID Height (cm)\n11 170\n25 180", "join the words of a heading"),
        ("RollNo,age\n11,19\n25,21", "RollNo"),
        ("ID,name,x\n1,A,2\n2,B,3\n,Total,5", "row 2, 'Total'"),
        ("Roll No Mark\n101 10\n102 7", "as in Roll_No, or use tabs"),
        ("Point Feature 1 Feature 2\nA 1 1\nB 2 1\nC 4 3", "as in Roll_No, or use tabs"),
        ('name,age,pay\nA,25,"41,000"\nB,52,"43,500"', "comma in 41,000 .* 41000 or 41.000"),
        ('name,at\nA,"2,10"\nB,"2,5"', "comma in 2,10 .* each number a column"),
        ('name,pay\nA,"1.234,50"\nB,"2.000,00"', "as in 1234.50"),
        ("name pay\nA 40,000\nB 50,000", "write 40000 or"),
        ("age,spend,Segment\n31,1.5,1\n25,1,1\n48,2,2", "'Segment' is headed like"),
        ("Employee,Revenue\n120,40\n35,9\n410,95", "'Employee' is headed like"),
        ("Sample data\n1 2\n3 4\n8 9", "'Sample' is headed like"),
        ("Customer Locations\n2 10\n3 5\n8 4", "'Customer' is headed like"),
        ("Marks of each student\n1 2\n3 4\n8 9", "delete a title"),
        ("pair,d\nA-B,1\nA-C,4\nB-C,2", "DistanceMatrix"),
        ("", "empty"),
    ],
)
def test_bad_tables(from_csv, text, cause):
    with pytest.raises(ValueError, match=cause):
        ck.kmeans(from_csv(text), 1)


@pytest.mark.parametrize("heading", ["id", "CustomerID", "No.", "#", "", "Point", "ID#"])
def test_an_id_column_names_the_items(heading):
    table = ck.Dataset([heading, "x"], [[n, 4 * (n % 2)] for n in range(1, 7)])
    for data in table, table.normalised():
        trace = ck.kmeans(data, 2)
        assert sorted(trace.clusters) == [[1, 3, 5], [2, 4, 6]]
        assert f"named by {heading or 'the first column'}" in str(trace)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Week,sales\n1,5\n2,\n3,9\n4,2\n5,7", "Week"),
        ("id,x\n7,5\n7,\n8,9", "id"),
        ("name,id,x\nA,1,5\nB,2,9", "id"),
    ],
)
def test_a_doubt_outlasts_tidying_and_both_ways_out_work(from_csv, text, column):
    table = from_csv(text).drop_missing().normalised()
    for metric in None, "manhattan":
        with pytest.raises(ValueError, match=column):
            ck.kmeans(table, 1, metric=metric)
    without, with_it = ways_out(table)
    assert [column, *without] == with_it
    assert len(ck.kmeans(table, 1, columns=without).centroids[0]) == 1
    assert len(ck.kmeans(table, 1, columns=with_it).centroids[0]) == 2


@pytest.mark.parametrize(
    "text",
    [
        "A;B;C\n0;1;4\n1;0;2\n4;2;0",
        ",A,B,C\nA,0,,\nB,1,0,\nC,4,2,0",
        ",A,B,C\nB,1,,\nC,4,2,\nD,5,6,3",
    ],
)
def test_a_file_of_distances_is_not_points(from_csv, text):
    with pytest.raises(ValueError, match=r"DistanceMatrix\.parse"):
        ck.agglomerative(from_csv(text).drop_missing().normalised())
    assert ck.DistanceMatrix.parse(text).rows[0][:3] == [0, 1, 4]


def test_what_is_no_doubt(from_csv):
    assert ck.kmeans(from_csv("x,y\n1,5\n2,5\n3,5\n4,5"), 1).centroids == [(2.5, 5)]
    assert ck.kmeans(from_csv("paid,y\n30,1\n10,5"), 1).centroids == [(20, 3)]
    assert len(from_csv("region,x\nNA,4\nEU,9").drop_missing()) == 2
    assert len(from_csv("rating,x\naverage,4\ngood,2\naverage,6")) == 3


def test_normalising_is_exact():
    data = ck.Dataset(["x", "y"], [[0, 0], [1, 0], [2, 0], [3, 1]]).normalised()
    assert data.rows[1] == [1 / 3, 0]
    assert len(ck.agglomerative(data).ties) == 1
    assert ck.kmeans(data, seeds=[data.rows[0], data.rows[2]], max_epochs=1).ties
    far = ck.Dataset(["x"], [[round(10**6 + n / 100, 2)] for n in range(50)]).normalised()
    assert len(ck.agglomerative(far).ties) == 48
    with pytest.raises(ValueError, match="already has"):
        data.with_clusters(ck.kmeans(data, 2)).with_clusters(ck.kmeans(data, 2))


def test_frames():
    frame = pd.DataFrame({"x": [0.1, 0.4], "n": [1, 2]}, index=["p", "q"]).astype({"x": "float32"})
    assert contents(frame) == (["p", "q"], [(0.1, 1), (0.4, 2)]) == contents(frame.reset_index())
    assert contents(frame["n"]) == (["p", "q"], [1, 2])
    assert contents(str(frame)) == contents(frame)
    assert contents(pd.DataFrame({"ID": [7, 9], "x": [1, 2]}).set_index("ID"))[0] == [7, 9]
    assert len(ck.agglomerative(pd.DataFrame([[n * n, n] for n in range(5)])).merges) == 4
    assert ways_out(pd.DataFrame([[101, 7], [102, 5], [103, 9]])) == [["x1"], ["x0", "x1"]]


@pytest.mark.parametrize("gap", [None, "", "?", "NA", float("nan"), np.float32("nan"), pd.NA])
def test_missing_values(gap):
    table = ck.Dataset(["x", "y"], [[4, 2], [gap, 3]])
    assert table.rows[1] == [None, 3]
    assert table.drop_missing().rows == [[4, 2]]
    with pytest.raises(ValueError, match="'x' is missing in row 1"):
        ck.kmeans(pd.DataFrame({"x": [4, gap], "y": [2, 3]}), 1)


@st.composite
def awkward_tables(draw):
    """Return a table's headings, its rows, whether it shows its headings, and its points."""
    random = draw(st.randoms(use_true_random=True))
    count, width = random.randint(3, 7), random.randint(1, 3)
    pool = random.choice([range(12), range(10, 99), [n / 4 for n in range(1, 60, 2)]])
    points = [tuple(random.choices(pool, k=width)) for _ in range(count)]
    assume(len(set(points)) == count)
    with_gaps = random.sample(range(101, 999), count)
    ids = random.choice([range(9), range(1, 9), with_gaps, sorted(with_gaps)])
    like_ours = [f"x{n}" for n in range(random.randrange(2), 9)]
    heading, names = random.choice(
        [
            (None, None),
            (random.choice(["Name", "Point", ""]), random.choice(["ABCDEFG", like_ours])),
            (random.choice(["ID", "Student", "Customer", "No.", "Sample"]), ids),
        ]
    )
    headers = [["x", "y", "z"], ["age", "mass", "pH"], ["Amount Paid", "Leaf width", "Dry mass"]]
    headers += [["x1", "x2", "x3"]] * (names is not like_ours)  # or it would be a matrix
    headers += [["2019", "2020", "2021"], ["Feature 1", "Feature 2", "Feature 3"]] * (width > 1)
    header, rows = random.choice(headers)[:width], list(map(list, points))
    headed = random.random() < 0.7 or (names is ids and ids[0] > 1)
    if names:
        rows, header = [[name, *row] for name, row in zip(names, rows)], [heading, *header]
    if headed and header[-1].isalpha() and random.random() < 0.2:
        label = random.choice(["Class", "Segment", "group"])
        rows, header = [[*row, random.choice([1, 2])] for row in rows], [*header, label]
    return header, rows, headed, points


def every_reading(data, metric):
    """Return the points that data is read as, or else those that each offer gives as it says."""

    def points(**options):
        trace = ck.kmeans(data, 1, metric=metric, **options)
        return ck.agglomerative(data, metric="manhattan", **options).matrix.rows, trace.centroids

    try:
        return [points()]
    except ValueError as error:
        offers = re.findall(r"columns=(\[.*?\])(?: for (\d+) item)?", str(error))
    found = [points(columns=literal_eval(columns)) for columns, _ in offers]
    counts = [str(len(rows)) for rows, _ in found]
    assert [said for _, said in offers] == (counts if len(set(counts)) > 1 else [""] * len(counts))
    return found


def as_read(points):
    """Return what `every_reading` gives for some points, whether a lone number is bare or not."""
    ((rows, centroids),) = every_reading(points, "euclidean")
    return [(rows, centroids), (rows, list(centroids[0]))]


@settings(max_examples=3 * settings().max_examples)
@given(
    table=awkward_tables(),
    metric=st.sampled_from([None, "manhattan"]),
    random=st.randoms(use_true_random=True),
)
def test_a_table_is_read_rightly_or_an_offer_gives_the_truth(from_csv, table, metric, random):
    header, rows, headed, points = table
    gap = random.choice(["   ", "\t", ",", ", ", ";", " | ", " "])
    if gap == " ":
        header = [heading.replace(" ", "_") for heading in header]
    if header[0] == "" and gap.isspace() and (len(header) == 2 or not header[1].isalpha()):
        header[0] = "Name"  # or else the header would be a title, or an item
    if len(header) == 1:
        header[0] = header[0].replace(" ", "_")  # one column shows no separator
    title = random.choice(["", "", "# a note on the data below\n", "Measurements:\n"])
    lines = [gap.join(map(str, row)) for row in [header] * headed + rows]
    text = title * (len(points[0]) > 1) + "\n".join(lines)
    try:
        dataset = from_csv(text)
    except ValueError as error:
        assert "header=" in str(error)
        dataset = from_csv(text, header=headed)
    columns = {heading: list(column) for heading, column in zip(header, zip(*rows))}
    is_open = len(rows) <= len(header) or not headed  # such a dict is also one of points
    truths = as_read(points)
    for data in [text, dataset] + [columns] * (not is_open):
        found = every_reading(data, metric)
        assert any(truth in found for truth in truths)


def test_columns_chooses_the_coordinates(from_csv):
    text = "Student Mark Age\n1 10 19\n2 52 20\n3 11 19\n4 55 31"
    frame = pd.DataFrame(from_csv(text).rows, columns=from_csv(text).columns)
    for data in text, from_csv(text), from_csv(text).normalised(), frame, frame.to_numpy():
        assert sorted(ck.kmeans(data, 2, columns=[1, -1]).clusters) == [[1, 3], [2, 4]]
    assert ck.nearest_neighbour(text, 3, columns=["mark"]).clusters == [[1, 3], [2, 4]]
    assert ck.DistanceMatrix.from_points(frame, columns=["Age"])[2, 4] == 11
    assert contents([("P", 1, 2), ("Q", 3, 4)], columns=[2, 1]) == (["P", "Q"], [(2, 1), (4, 3)])
    assert contents({"P": (1, 2), "Q": (3, 4)}, columns=["y"]) == (["P", "Q"], [(2,), (4,)])


def test_a_table_on_its_side(from_csv):
    text = "Point A B C D\nX1 1 2 4 5\nX2 1 1 3 4"
    points = [(1, 1), (2, 1), (4, 3), (5, 4)]
    for data in text, from_csv(text):
        assert ways_out(data, metric="manhattan") == [list("ABCD"), ["X1", "X2"]]
        assert contents(data, columns=["X1", "X2"]) == (list("ABCD"), points)
    assert ["X1", "X2"] in ways_out(text.replace("A B C D", "1 2 3 4"))
    assert contents(text.replace("A B C D", "1 2 3 4"), columns=["X1", "X2"])[1] == points
    lists = "u = [1, 2, 4, 5], v = [1, 1, 3, 4]"
    assert ways_out(lists) == [["u", "v"], [0, 1, 2, 3]]
    assert contents(lists, columns=["u", "v"])[1] == points
    assert contents({"x": [1, 2, 4, 5], "y": np.array([1, 1, 3, 4])})[1] == points
    assert contents({"x": (1, 2, 4), "y": (1, 1, 3)}, columns=[0, 1, 2])[0] == ["x", "y"]


def test_one_bad_cell_is_no_reason_to_drop_a_measurement(from_csv):
    assert ways_out(from_csv("kind,x,y\noak,4,2\noak,N/A,3\nelm,5,7")) == []


def test_files_that_tools_write(from_csv, tmp_path):
    np.savetxt(tmp_path / "saved.txt", [[1.5, 2], [3, 4]], header='x y\n5" apart')
    assert ck.read_csv(tmp_path / "saved.txt").rows == [[1.5, 2], [3, 4]]
    assert contents(from_csv("# made up\n# ID,x\n11,3\n25,5")) == ([11, 25], [(3,), (5,)])
    assert len(from_csv("Table 2\nA 3\nB 9")) == len(from_csv("Up,1\nMean Girls,2")) == 2
    assert from_csv("Data\n0;6\n10;9").rows == [[0, 6], [10, 9]]
    assert contents(from_csv('"x" "y"\n"7" 5.1 3\n"12" 4.9 1')) == ([7, 12], [(5.1, 3), (4.9, 1)])
    assert from_csv('a,b\n"one\n\n# two",1\n5" nail,2').rows == [
        ["one\n\n# two", 1],
        ['5" nail', 2],
    ]
    assert from_csv("# | x\n7 | 1\n9 | 2").columns == ["#", "x"]


@pytest.mark.parametrize("kind", ["datetime64[ns]", "timedelta64[ns]"])
def test_a_date_is_no_coordinate(kind):
    days = np.array([1, 2, 9]).astype(kind)
    assert ways_out(pd.DataFrame({"x": [1, 5, 2], "day": days})) == [["x"]]
    with pytest.raises(ValueError, match="not a number"):
        ck.kmeans(days, 1)


def test_anything_with_named_columns_is_a_frame():
    class Frame(dict):
        columns = "id", "x"

    assert contents(Frame(id=[7, 9], x=[1.5, 2])) == ([7, 9], [(1.5,), (2,)])


def test_a_table_of_distances(from_csv, abcd):
    turned = ck.DistanceMatrix(abcd.rows, "DCBA")
    triangle = pd.DataFrame(abcd.rows, dtype="Int64").where(np.tri(4, dtype=bool))
    labelled = pd.DataFrame(abcd.rows, index=list("DCBA"), columns=list("DCBA"))
    assert ck.DistanceMatrix(triangle) == abcd
    for table in (
        pd.DataFrame(abcd.rows, index=list("DCBA")),
        labelled[list("ABCD")],
        labelled.reset_index(),
        from_csv(labelled.to_csv()),
        from_csv(labelled.to_csv(index=False)),
    ):
        assert ck.DistanceMatrix(table) == turned
    with pytest.raises(ValueError, match="leave metric"):
        ck.agglomerative(str(abcd), metric="euclidean")


def test_a_short_first_row_over_whole_numbers_may_be_a_title_or_a_header():
    assert ways_out("My marks\n7 5 1\n3 2 8\n9 9 4") == [["My", "marks"], ["number", "My", "marks"]]
    assert contents("My marks\n7 5 1\n3 2 8\n9 9 4", columns=["My", "marks"])[0] == [7, 3, 9]


def refusal(data, **options):
    with pytest.raises(ValueError) as error:
        ck.kmeans(data, 1, **options)
    return str(error.value)


@pytest.mark.parametrize("keys", [("height", "weight"), ("x1", "x2"), ("X1", "X2"), (1, 2)])
def test_a_dict_of_long_lists_is_a_doubt_and_its_keys_settle_it(keys):
    data = dict(zip(keys, ([185, 170, 168, 179], np.array([72, 56, 60, 68]))))
    assert ways_out(data, metric="manhattan") == [list(map(str, keys)), [0, 1, 2, 3]]
    assert "for 4 items or columns=[0, 1, 2, 3] for 2 items" in refusal(data)
    assert contents(data, columns=keys)[1] == [(185, 72), (170, 56), (168, 60), (179, 68)]
    assert contents(data, columns=range(4))[0] == list(keys)
    assert contents({key: tuple(data[key]) for key in keys})[0] == list(keys)
    assert repr(ck.scatter(data)) == "<Picture: 4 items>"
    assert repr(ck.scatter(data, x=str(keys[0]), y=str(keys[1]))) == "<Picture: 4 items>"


def test_a_dict_of_columns_may_have_names_and_labels():
    data = {"id": [7, 9, 4, 2], "kind": list("abab"), "size": [1.5, 2, 8, 9]}
    assert ways_out(data) == [["size"]]
    assert "'szie' is not one of" in refusal(data, columns=["id", "szie"])
    assert "total" in refusal({"name": ["A", "B", "Total"], "x": [1, 2, 3]}, columns=["x"])
    assert contents(data, columns=["size"]) == ([7, 9, 4, 2], [(1.5,), (2,), (8,), (9,)])


def test_a_refusal_stays_short_however_large_the_table():
    wide = ck.Dataset([*(f"c{n}" for n in range(500)), "Class"], [[0.5] * 500 + [1]] * 5)
    assert "lists all 500 of 'c0', 'c1', ..., 'c499'" in refusal(wide)
    for data in wide, {"age": list(range(200)), "pay": [7] * 200}:
        assert len(refusal(data)) < 300


def test_a_gap_is_named_before_an_offer_that_it_would_spoil():
    assert "'b' is missing in row 1" in refusal("a,b,Class\n1.5,2,1\n3,,1\n8,9,2\n7,7,2")
    assert "is missing in row" in refusal("City,2019,2020\nOslo,5,?\nRome,9,8\nBonn,2,2")


def test_made_up_headings_never_match_an_items_name(from_csv):
    names, points = ["x1", "x2", "x3", "x4"], [(1, 3, 2), (2, 5, 2), (7, 1, 8), (5, 5, 0)]
    text = "\n".join(" ".join(map(str, [name, *point])) for name, point in zip(names, points))
    for data in text, from_csv(text), pd.DataFrame(points, index=names):
        assert contents(data) == (names, points)
    assert from_csv(text).columns == ["column1", "column2", "column3", "column4"]
    assert contents("x1 1 2 8 9\nx2 1 2 7 9", columns=["x1", "x2"])[1][2] == (8, 7)


def test_a_frames_integer_labels_are_names_before_they_are_positions():
    frame = pd.DataFrame([[1, 10, 500], [2, 11, 100], [9, 50, 510], [8, 52, 9]], columns=[1, 2, 3])
    assert contents(frame, columns=[1, 2])[1][0] == (1, 10)
    assert contents(frame, columns=[0, 2])[1][0] == (1, 500)  # 0 is no label
    assert ck.scatter(frame, x=1, y=2).svg == ck.scatter(frame, x=0).svg
    named = pd.DataFrame([["a", 3, 5, 0], ["b", 9, 1, 7], ["c", 4, 4, 2]])
    assert ck.scatter(named, x=1, y=2).svg == ck.scatter(named).svg
    with pytest.raises(TypeError, match="True and False"):
        ck.kmeans(named, 1, columns=[False, True])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Customer Age Income\n101 25 40\n205 50 90\n309 27 42", [101, 205, 309]),
        ("Patient,Age,Income\n1,25,40\n2,50,90\n3,27,42", [1, 2, 3]),
        ("Name,Age,Amount Paid\nA,25,40\nB,50,90\nC,27,42", list("ABC")),
        (
            "   Feature 1  Feature 2\nA   25   40\nB   50   90\nC   27   42",
            list("ABC"),
        ),
    ],
)
def test_ordinary_headings(from_csv, text, names):
    for data in text, from_csv(text):
        assert contents(data) == (names, [(25, 40), (50, 90), (27, 42)])


def test_a_row_named_like_a_first_item_is_one_unless_it_has_years(from_csv):
    for first in "A", "P1", "x0":
        assert len(from_csv(f"{first} 0 1\nB 2 5\nC 7 5")) == 3
    for first_row in "Q1 2019 2020", "t 0 1", "Feature 1 2":
        with pytest.raises(ValueError, match="header="):
            from_csv(f"{first_row}\nB 2 5\nC 7 5")


def test_a_comment_that_could_be_the_header_never_costs_the_first_row(from_csv):
    for above in "# x,y", "# of rooms,price", "\n# made up\n\n# x (cm) y (cm)", "Survey:":
        with pytest.raises(ValueError, match="or the line above it"):
            from_csv(f"{above}\n1,2\n5,7", header=True)
        assert from_csv(f"{above}\n1,2\n5,7", header=False).rows == [[1, 2], [5, 7]]
    with pytest.raises(ValueError, match="or the line above it"):
        from_csv("# x y\n2019 2020\n5 7")
    assert from_csv("# my data\nx,y\n1,2", header=True).columns == ["x", "y"]
    assert from_csv("# from the lab\n2019,2020\n1,2", header=True).columns == ["2019", "2020"]


def test_a_column_with_commas_can_still_be_left_out(from_csv):
    table = from_csv('name,age,pay\nA,25,"41,000"\nB,52,"43,500"')
    assert table.rows[0] == ["A", 25, "41,000"]
    assert contents(table, columns=["age"]) == (["A", "B"], [(25,), (52,)])


@pytest.mark.parametrize(
    ("text", "cause", "mended", "centroid"),
    [
        (
            "w;pay\n76,5;41.000\n80,5;52.000",
            "point in 41.000 .* as in 41000",
            (".0", "0"),
            (78.5, 46500),
        ),
        ("w;pay\n76;41 000\n80;52 000", "'41 000'.* as in 41000$", (" ", ""), (78, 46500)),
        ("w,pay\n76,41 000\n80,52 000", "41000$", (" ", ""), (78, 46500)),
        ("id,w,pay\n1,76,41 500\n2,80,52 500", "41500$", (" ", ""), (78, 47000)),
        ("w\tpay\n76\t1'041'000\n80\t2'000", "1041000$", ("'", ""), (78, 521500)),
        ("w;pay\n76;41.000,5\n80;52.000,5", "41000.5$", (".0", "0"), (78, 46500.5)),
    ],
)
def test_the_advice_on_thousands_gives_the_true_numbers(from_csv, text, cause, mended, centroid):
    for read in str, from_csv:
        with pytest.raises(ValueError, match=cause):
            ck.kmeans(read(text), 1)
        assert ck.kmeans(read(text.replace(*mended)), 1).centroids == [centroid]


@pytest.mark.parametrize("header", ["Point (x, y)", "| Point | (x1, x2) |", "Title\nName\t(X; Y)"])
def test_a_header_above_bracketed_points_is_named(header):
    with pytest.raises(ValueError, match="looks like a header above the points; delete that line"):
        ck.kmeans(f"{header}\nA (1, 2)\nB (3, 4)", 1)


def test_a_missing_cell_does_not_hide_a_column_of_row_numbers():
    for n, a in (
        ([1, 2, 3, 4], [5, None, 9, 4]),
        ([1, None, 3, 4], [5, 3, 9, 4]),
        ([1, None, 2, 3], [5, None, 9, 4]),
    ):
        with pytest.raises(ValueError, match="is missing in row 1") as refusal:
            ck.kmeans(pd.DataFrame({"n": n, "a": a, "b": [2, 7, 1, 4]}), 1)
        assert "'n' rises by 1, like row numbers" in str(refusal.value)


def test_a_table_that_is_a_matrix_goes_to_distance_matrix_as_it_is(from_csv):
    text = "p,A,B,C\nA,0,1,4\nB,1,0,2\nC,4,2,0"
    frame = pd.read_csv(io.StringIO(text))
    for table in from_csv(text), frame, frame.to_dict("records"):
        with pytest.raises(ValueError, match=r"the same table or rows to DistanceMatrix\("):
            ck.agglomerative(table)
        assert ck.DistanceMatrix(table) == ck.DistanceMatrix([[1, 4], [2]])


def test_a_frames_row_of_totals_is_found_in_its_index_or_else_in_its_first_column():
    frame = pd.DataFrame({"shop": ["north", "south", "Total"], "a": [1, 5, 6], "b": [7, 2, 9]})
    for data in frame, frame.set_index("shop"):
        with pytest.raises(ValueError, match="'Total', looks like a total"):
            ck.kmeans(data, 2)


def test_a_dash_is_an_unused_cell_in_a_frame_of_distances():
    rows = [[0, 1, 4], ["-", 0, 2], ["-", "-", 0]]
    frame = pd.DataFrame(rows, index=list("ABC"), columns=list("ABC"))
    assert ck.DistanceMatrix(frame) == ck.DistanceMatrix([[1, 4], [2]])


@pytest.mark.parametrize(
    ("text", "columns", "rows"),
    [
        ("Heights\n4\n9\n", ["Heights"], [[4], [9]]),
        ("Heights\ncm\n4\n9\n", ["cm"], [[4], [9]]),
        ("Heights\n4;7;1\n9;2;5\n", ["x1", "x2", "x3"], [[4, 7, 1], [9, 2, 5]]),
    ],
)
def test_a_lone_word_is_a_title_unless_it_heads_one_column(from_csv, text, columns, rows):
    table = from_csv(text)
    assert (table.columns, table.rows) == (columns, rows)
