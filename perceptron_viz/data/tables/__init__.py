"""The one reader of users' tables: read one, choose its columns, turn it into a data set."""

from perceptron_viz.data.tables.choice import Choice, choose
from perceptron_viz.data.tables.points import to_dataset
from perceptron_viz.data.tables.reading import read_table
from perceptron_viz.data.tables.table import Table, table_from_columns
from perceptron_viz.data.tables.writing import spreadsheet_text, write_csv

__all__ = [
    "Choice",
    "Table",
    "choose",
    "read_table",
    "spreadsheet_text",
    "table_from_columns",
    "to_dataset",
    "write_csv",
]
