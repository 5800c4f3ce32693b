"""Text as people save, paste and type it."""

import io

import numpy as np
import pandas as pd
import pytest

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables import choose, read_table, to_dataset

POINTS = [[1.5, 2.5], [3.5, -0.5], [-2, 4]]
LABELS = [1, -1, 1]
BODY = "1.5,2.5,1\n3.5,-0.5,-1\n-2,4,1\n"
CLEAN = "a,b,label\n" + BODY


def load(content, **settings):
    table = read_table(content)
    return to_dataset(table, choose(table, **settings))


NAMED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "   "),
    "padded": CLEAN.replace(",", " , "),
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "trailing separators": CLEAN.replace("\n", ",,\r\n") + ",,,,\n",
    "indented": "\t" + CLEAN.replace(",", "\t").replace("\n", "\n\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": CLEAN.replace(",", " ").replace(".", ","),
    "quoted decimal commas": 'a,b,label\n"1,5","2,5",1\n"3,5","-0,5",-1\n-2,4,1',
    "typeset minus": CLEAN.replace("-", "−"),
    "Excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Sheet 2, task 1\n\n" + CLEAN,
    "title and spaces": "Sheet 2 task 1\n" + CLEAN.replace(",", " "),
    "details": "Rows,3,\nSaved,2024-01-02,\n" + CLEAN,
    "group names": "inputs,,output\n" + CLEAN,
    "units": "a,b,label\ncm,kg,-\n" + BODY,
    "footer": CLEAN + "Total,6,\nSource: our survey\n",
    "joined files": CLEAN.replace("-2", "a,b,label\n-2"),
    "comments": "# notes, more\n" + CLEAN.replace("-2,4,1", "#9,9,1\n-2,4,1  # odd one"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "Markdown": "| a | b | label |\n|---|--:|:-:|\n| 1.5 | 2.5 | + |\n| 3.5 | -0.5 | - |\n| -2 | 4 | + |",
    "label first": "label,a,b\n1,1.5,2.5\n0,3.5,-0.5\n1,-2,4\n",
    "label between": "a,kind,b\n1.5,Yes,2.5\n3.5,no,-0.5\n-2, YES ,4\n",
    "header like a class": "a,b,y\n1.5,2.5,y\n3.5,-0.5,n\n-2,4,y\n",
    "R write.csv": '"","a","b","c"\n"1",1.5,2.5,TRUE\n"2",3.5,-0.5,FALSE\n"3",-2,4,TRUE\n',
    "R write.table": '"a" "b" "c"\n"1" 1.5 2.5 "is so"\n"2" 3.5 -0.5 "no"\n"3" -2 4 "is so"\n',
    "aligned": "a     b     the class\n1.5   2.5   big cat\n3.5   -0.5  big ape\n-2    4     big cat",
    "uneven tabs": CLEAN.replace(",", "\t").replace("3.5", "3.5\t"),
    "note of two lines": 'a,b,c,note\n1.5,2.5,1,"one\ntwo"\n3.5,-0.5,-1\n-2,4,1\n',
}
UNNAMED = {
    "bare": BODY,
    "title": "Sheet 2, task 1\n" + BODY,
    "mixed spaces and tabs": "1.5 2.5\t1\n3.5 -0.5\t-1\n-2 4\t1\n",
    "ARFF": "% about\n@relation r\n@attribute a real\n@attribute c {1,-1}\n@data\n" + BODY,
    "IDs": "842302,M,1.5,2.5\n842517,B,3.5,-0.5\n8430090,M,-2,4\n",
    "hash IDs": "#1,1.5,2.5,1\n#2,3.5,-0.5,0\n#3,-2,4,1\n",
}


@pytest.mark.parametrize(
    ("text", "names"),
    [pytest.param(text, ("a", "b"), id=name) for name, text in NAMED.items()]
    + [pytest.param(text, ("x₁", "x₂"), id=f"no header, {name}") for name, text in UNNAMED.items()],
)
def test_ordinary_forms_give_the_same_points(text, names):
    data = load(text)
    assert (data.points.tolist(), data.labels.tolist()) == (POINTS, LABELS)
    assert (data.names, data.skipped_rows) == (names, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    data = load("Größe;Höhe;Klasse\r\n1,5;2,5;grün\r\n3,5;-0,5;weiß\r\n-2;4;grün\r\n".encode(encoding))
    assert (data.points.tolist(), data.names, data.classes) == (POINTS, ("Größe", "Höhe"), ("grün", "weiß"))


def test_an_accent_late_in_a_long_file():
    text = "a,b,c\n" + "1.5,2.5,tea\n" * 20_000 + "1,2,café\n"
    assert load(text.encode()).classes == ("tea", "café")


@pytest.mark.parametrize("delimiter", [" ", ",", "\t"])
def test_numpy_savetxt(delimiter):
    file = io.StringIO()
    np.savetxt(file, np.column_stack([POINTS, LABELS]), delimiter=delimiter, header="a b label")
    data = load(file.getvalue())
    assert (data.points.tolist(), data.labels.tolist(), data.names) == (POINTS, LABELS, ("a", "b"))


@pytest.mark.parametrize("columns", [None, ["a", "b", "c"]])
@pytest.mark.parametrize("index", [True, False])
@pytest.mark.parametrize("method", ["to_csv", "to_string"])
def test_pandas(columns, index, method):
    frame = pd.DataFrame(np.column_stack([POINTS, LABELS]), columns=columns)
    data = load(getattr(frame, method)(index=index))
    assert (data.points.tolist(), data.labels.tolist()) == (POINTS, LABELS)


@pytest.mark.parametrize(
    ("separator", "cells", "numbers"),
    [
        (",", ['"31,500"', '"1,250.5"'], [31500, 1250.5]),
        (",", ['"31,500"', "900"], [31500, 900]),
        (",", ["1.234", "31.500"], [1.234, 31.5]),
        (",", ['"$1,200"', "(5.5)"], [1200, -5.5]),
        (";", ["1.234,5", "31.500"], [1234.5, 31500]),
        (";", ["1,234", "2,500"], [1.234, 2.5]),
        (";", ["1\u00a0234,5", "1,5E-3"], [1234.5, 0.0015]),
        ("\t", ["31 500", "1'200"], [31500, 1200]),
        ("\t", ["1.234", "2.500"], [1.234, 2.5]),
        ("\t", ["１２", ".5"], [12, 0.5]),
    ],
)
def test_spellings_of_numbers(separator, cells, numbers):
    rows = [["a", "b", "c"], ["7", cells[0], "yes"], ["8", cells[1], "no"]]
    assert load("\n".join(map(separator.join, rows))).points[:, 1].tolist() == numbers


def test_another_column_settles_the_decimal_mark():
    assert load("1,5\t31.500\tyes\n2\t1.200\tno").points.tolist() == [[1.5, 31500], [2, 1200]]


def test_incomplete_rows_are_skipped_by_line_number():
    data = load("a,b,label\n7,,1\n\nNA,NA,NA\n" + BODY + "1,2\n#N/A,1,1\n1,?,1\n")
    assert (data.points.tolist(), data.skipped_rows) == (POINTS, (2, 4, 8, 9, 10))


@pytest.mark.parametrize("header", ["", "a,b,label\n"])
@pytest.mark.parametrize("row", ["4o,2,1", "l.5,2,-1", "4o,5o,1", "abc,2,1", "1.5;2.5;1", "1.5 2.5,1"])
def test_a_typo_in_the_first_row_is_not_taken_for_a_header(header, row):
    with pytest.raises(InputError, match=f"Row {2 if header else 1}, column"):
        load(f"{header}{row}\n{BODY}", positive="1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "nothing to read"),
        ("a,b,label\n", "No points"),
        ("1,2\n3,4\n", "two numbers and a label"),
        (",a,label\n0,1.5,1\n1,2.5,-1\n", "besides any index"),
        (CLEAN + "1,2..5,1", r'Row 5, column "b": "2\.\.5"'),
        (CLEAN + "-inf,2,1", 'Row 5, column "a": "-inf"'),
        (CLEAN + "1e999,2,1", '"1e999" is past the limit'),
        (CLEAN + "1_0,2,1", '"1_0"'),
        (CLEAN + "#DIV/0!,2,1", "#DIV/0!"),
        (CLEAN + "1,5,2,1", "Row 5 has 4 cells"),
        (CLEAN + '1,2,"1\n3,4,1\n', "Row 5 has a quotation mark"),
        (CLEAN + '"1,5",2,1', '"1,5" has a decimal comma'),
        ("a,b,c\n1,5,2,5,1\n3,5,0,5,-1\n", "Row 2 has 5 cells"),
        ("a,b,c\n25,31,500,no\n40,72,250,yes\n", "Row 2 has 4 cells"),
        ("1 2 3 1\n4 5 -1\n6 7 8 1\n", "Row 2 has 3 cells"),
        ("a,b,c,d\n1,2 kg,3,1\n4,5 kg,6,0\n", '"2 kg"'),
        ("a\tb\tc\n1\t1,234\t1\n2\t5\t0\n", 'Row 2, column "b": "1,234" is ambiguous'),
        ("a;b;c\n1;31.500;1\n2;900;0\n", '"31.500" is ambiguous'),
        ("a\tb\tc\n1\t31.500\t1\n2\t900\t0\n", '"31.500" is ambiguous'),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "neither text nor a workbook"),
        pytest.param("1,2,1\n" * 50_001, "limit is 50,000", id="points"),
        pytest.param("1,2,1\n" * 2_000_000, "limit is 50,000", id="rows"),
        pytest.param("1," * 3000, "limit is 2,000", id="columns"),
        pytest.param(b" " * (21 << 20), "limit of 20 MB", id="bytes"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_names_and_preview():
    table = read_table("a,a,,label\n1.50,2,x,+1\n3,4,y,-1\n")
    assert table.names == ("a", "a (2)", "column 3", "label")
    assert (table.preview(1), table.sheets, table.sheet) == ([["1.50", "2", "x", "+1"]], (), None)
