"""Excel and OpenDocument workbooks."""

import io
import sys
import zipfile

import openpyxl
import pytest

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables import choose, read_table, to_dataset

ROWS = [["a", "b", "label"], [1.234, 31.5, True], [0.1, -2, False], [2.345, 4, True]]


def xlsx(sheets, **extra_cells):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for place, value in extra_cells.items():
            sheet[place] = value
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows, repeat_rows=1, repeat_cells=1):
    def cell(value):
        start = f'<table:table-cell table:number-columns-repeated="{repeat_cells}" office:value-type='
        if isinstance(value, str | bool):
            return f'{start}"string"><text:p>{value}</text:p></table:table-cell>'
        return f'{start}"float" office:value="{value}"/>'

    start = f'<table:table-row table:number-rows-repeated="{repeat_rows}">'
    body = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="data">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def load(content, sheet=None):
    table = read_table(content, sheet)
    return to_dataset(table, choose(table))


RESAVINGS = {
    "xlsx": lambda: xlsx({"data": ROWS}),
    "ods": lambda: ods(ROWS),
    "title and offset": lambda: xlsx({"data": [["Survey"], [], *([None, *row] for row in ROWS)]}),
    "numbers as text": lambda: xlsx({"data": [[str(cell) for cell in row] for row in ROWS]}),
    "note at the side": lambda: xlsx({"data": ROWS}, F3="check this"),
    "notes sheet first": lambda: xlsx({"empty": [], "notes": [["Read me"]], "data": ROWS}),
}


@pytest.mark.parametrize("form", RESAVINGS)
def test_resavings_give_the_same_points(form):
    data = load(RESAVINGS[form]())
    assert data.points.tolist() == [row[:2] for row in ROWS[1:]]
    assert (data.labels.tolist(), data.names) == ([1, -1, 1], ("a", "b"))


def test_choice_of_sheet():
    content = xlsx({"notes": [["Read me"]], "first": ROWS, "second": [[7, 8, 1]]})
    table = read_table(content)
    assert (table.sheets, table.sheet) == (("notes", "first", "second"), "first")
    assert read_table(content, "Second").preview(5) == read_table(content, "3").preview(5) == [["7", "8", "1"]]
    with pytest.raises(InputError, match='no sheet "third"'):
        read_table(content, "third")
    with pytest.raises(InputError, match='Sheet "notes" holds no table'):
        read_table(content, "notes")


def test_rows_keep_the_sheets_numbers():
    assert load(xlsx({"data": [[], [], *ROWS, [1, None, True], [1, "#N/A", True]]})).skipped_rows == (7, 8)
    with pytest.raises(InputError, match='Row 7, column "b": "#DIV/0!"'):
        load(xlsx({"data": [[], [], *ROWS, [1, "#DIV/0!", True]]}))


SWELLING = {
    "far cell": lambda: xlsx({"data": ROWS}, XFD1048576=1),
    "fairly far cell": lambda: xlsx({"data": ROWS}, Z300000=1),
    "repeats": lambda: ods([[1, 2, 1]], repeat_rows=1_000_000, repeat_cells=5000),
    "repeated text": lambda: ods([["x" * 30_000] * 3], repeat_rows=100_000),
    "zip ratio": lambda: zipped({"xl/workbook.xml": b" " * (101 << 20)}),
}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems put no cap on the reader's memory")
@pytest.mark.parametrize("form", SWELLING)
def test_small_workbooks_that_expand_hugely_are_refused(form):
    with pytest.raises(InputError, match="limit"):
        read_table(SWELLING[form]())


def test_damaged_workbooks_and_other_archives_are_refused():
    for content in (xlsx({"data": ROWS})[:900], zipped({"a.csv": "1,2,1"}), b"\xd0\xcf\x11\xe0" + bytes(600)):
        with pytest.raises(InputError, match="not a readable workbook"):
            read_table(content)
