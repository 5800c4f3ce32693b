import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from perceptron_viz.cli import main

TABLE = "x1,x2,label\n3,3,1\n4,3,1\n1,1,-1\n"
COMMAND = [sys.executable, "-c", "import sys; from perceptron_viz.cli import main; sys.exit(main())"]


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command line in a folder that holds points.csv, and give its code, output and errors."""
    monkeypatch.chdir(tmp_path)
    Path("points.csv").write_text(TABLE)

    def call(line):
        try:
            code = main(line.split())
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return call


def test_json_has_the_documented_keys(cli):
    code, out, err = cli("run points.csv --start zero --format json")
    run, manual = json.loads(out), (Path(__file__).parents[1] / "docs/command-line.md").read_text("utf-8")
    assert (code, err) == (0, "")
    assert (run["weights"][-1], run["pocket"], run["bound"], run["skipped_rows"]) == ([-3, 1, 1], 7, 117, 0)
    assert [name for name in run if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("line", ["--start -1,0,0 points.csv", "points.csv --start=-1,0,0"])
def test_a_value_may_begin_with_a_minus(cli, line):
    assert json.loads(cli(f"run {line} --negative -1 --format json")[1])["weights"][0] == [-1, 0, 0]


def test_reads_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TABLE.encode())))
    assert "Converged after 7 updates." in cli("run - --start zero")[1]
    monkeypatch.setattr(sys, "stdin", None)
    assert cli("run -")[0] == 2


def test_a_stopped_run_exits_0_and_is_no_solution(cli):
    code, out, _ = cli("run --data xor --max-updates 5")
    assert code == 0
    assert "Stopped at the limit of 5 updates." in out
    assert "Predict" not in out


def test_csv_keeps_remarks_off_standard_output(cli):
    _, out, err = cli("run points.csv --start zero --format csv")
    assert (len(out.splitlines()), err) == (9, "Converged after 7 updates.\n")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("run --rate 0", "rate"),
        ("run --rate -1", "rate"),
        ("run --rate", "--rate"),
        ("run --start nan,0,0", "start"),
        ("run --speed 2", "--speed"),
        ("run --format pdf", "--format"),
        ("run missing.csv", "missing.csv"),
        ("run .", "Cannot read"),
        ("run points.csv --x1 age", "age"),
        ("run points.csv --start zero --picks 1,2", "point 2"),
        ("run points.csv --data xor", "data=xor"),
        ("run --x1 age", "x1"),
        ("run --data iris --sheet 1", "sheet"),
        ("run --data own", "own"),
        ("run --order random --visits", "order=random"),
        ("run --visits --format json", "--visits"),
        ("run --points 50000 --max-updates 100000", "max-updates"),
        ("export points.csv --kind worksheet -o points.csv", "file of points"),
        ("export --kind worksheet -o no/folder.html", "Cannot write"),
        ("experiment --runs -5", "runs"),
        ("experiment --points 20000", "Points × runs"),
        ("--port 70000", "port"),
        ("--port=", "port"),
        ("walk", "walk"),
    ],
)
def test_bad_input_exits_2_with_a_sentence(cli, line, named):
    code, out, err = cli(line)
    assert (code, out) == (2, "")
    assert named in err.splitlines()[-1]
    assert Path("points.csv").read_text() == TABLE


@pytest.mark.parametrize("line", ["points.csv --noise 0.1", "--data xor --points 9", "points.csv --sheet 2"])
def test_a_setting_with_no_effect_is_remarked_on(cli, line):
    code, out, err = cli(f"run {line} --format json")
    assert code == 0
    assert json.loads(out)
    assert "is ignored" in err


@pytest.mark.parametrize("command", ["", "run", "export", "experiment"])
def test_help(cli, command):
    assert cli(f"{command} --help")[0] == 0


def test_experiment_formats(cli):
    columns = json.loads(cli("experiment --runs 5 --format json")[1])
    assert [len(columns[name]) for name in ("updates", "converged", "disagreement")] == [5, 5, 5]
    assert cli("experiment --runs 5 --format csv")[1].startswith("run,updates,converged,disagreement,seed\n1,")
    assert "Every run converged." in cli("experiment --runs 5")[1]


def test_writes_a_worksheet(cli):
    assert cli("export points.csv --kind answers -o key.html")[0] == 0
    assert "answer key" in Path("key.html").read_text("utf-8")


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "run", "--data", "xor"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_prints_utf8_whatever_the_locale():
    done = subprocess.run(
        [*COMMAND, "run", "--help"], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert done.returncode == 0
    assert "…" in done.stdout.decode()
