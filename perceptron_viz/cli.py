"""The `perceptron-viz` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from perceptron_viz import experiments
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.limits import MAX_FILE_MEGABYTES
from perceptron_viz.data import tables
from perceptron_viz.export import page, text, worksheet
from perceptron_viz.settings import OWN, SETTINGS, Number, Settings, as_text, public, read_as
from perceptron_viz.training import Run, built_in, check_source, from_table
from perceptron_viz.view.summary import summary
from perceptron_viz.view.verdict import remarks


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    options = _parser().parse_args(_with_values_attached(sys.argv[1:] if argv is None else argv))
    try:
        options.command(options)
        sys.stdout.flush()
    except InputError as error:
        _tell(str(error))
        return 2
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _tell(sentence: str) -> None:
    print(f"perceptron-viz: {sentence}", file=sys.stderr)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "perceptron-viz", description="With no command, serve the app and open it.", allow_abbrev=False
    )
    parser.add_argument("--port", help="default: 8501, or the next free one")
    parser.add_argument("--host", help="the address to listen on; default: 127.0.0.1, this computer only")
    parser.add_argument("--base-path", default="", help="serve under a sub-path, behind a reverse proxy")
    parser.add_argument("--allow-host", action="append", default=[], help="a name that visitors reach the app by")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(command=_serve)
    commands = parser.add_subparsers(title="commands")

    def command(name: str, about: str, settings: Iterable[str], defaults: Settings) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        for each in settings:
            default = as_text(getattr(defaults, each)) if getattr(defaults, each) not in (None, ()) else "none"
            help = f"{SETTINGS[each].help}: {SETTINGS[each].kind} (default: {default})"
            sub.add_argument(f"--{public(each)}", metavar="…", help=help)
        return sub

    run = command("run", "print the updates", SETTINGS, Settings())
    run.add_argument("--format", choices=[*text.FORMATS, "json"], default="table")
    run.add_argument("--visits", action="store_true", help="also list the visits that changed nothing, by pass")
    run.set_defaults(command=_run)

    export = command("export", "write the standalone page, or a worksheet", SETTINGS, Settings())
    export.add_argument("-o", "--output", required=True, type=Path, help="the HTML file to write")
    export.add_argument("--kind", choices=["player", "worksheet", "answers"], default="player")
    export.set_defaults(command=_export)
    for sub in (run, export):
        sub.add_argument("file", nargs="?", help="a table or workbook of points, or - for standard input")

    many = command("experiment", "many runs on fresh samples", experiments.NAMES, experiments.DEFAULTS)
    many.add_argument("--runs", metavar="…", help=f"{experiments.RUNS} (default: {experiments.DEFAULT_RUNS})")
    many.add_argument("--format", choices=["table", "json", "csv"], default="table")
    many.set_defaults(command=_experiment)
    return parser


def _with_values_attached(argv: list[str]) -> list[str]:
    """argparse would take the value in `--start -1,0,0` for a flag."""
    flags = {f"--{public(name)}" for name in (*SETTINGS, "runs")}
    joined: list[str] = []
    for word in argv:
        if joined and joined[-1] in flags and not word.startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _serve(options: argparse.Namespace) -> None:
    port = None if options.port is None else read_as("port", Number(1, 65535, whole=True), options.port)
    from perceptron_viz.ui.launch import serve  # only this needs Streamlit

    serve(options.host, port, options.base_path, options.allow_host, browser=not options.no_browser)


def _train(options: argparse.Namespace) -> Run:
    given = {name: getattr(options, name) for name in SETTINGS}
    settings = Settings().given(given)
    for remark in check_source(settings, given, own=options.file is not None):
        _tell(remark)
    if options.file is None:
        return Run(built_in(settings), settings)
    table = tables.read_table(_content(options.file), settings.sheet)
    if settings.sheet is not None and not table.sheets:
        _tell("sheet is ignored: the file is not a workbook.")
    return Run(from_table(table, settings), replace(settings, data=OWN))


def _content(file: str) -> bytes:
    if file == "-" and sys.stdin is None:
        raise InputError("Standard input is closed. Pipe the points in, or name a file.")
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_FILE_MEGABYTES * 2**20 + 1)  # enough for the reader to refuse
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None


def _run(options: argparse.Namespace) -> None:
    if options.visits and options.format == "json":
        raise InputError("JSON lists only the updates. Leave out --visits, or choose another format.")
    run = _train(options)
    if options.format == "json":
        print(json.dumps(run.to_dict()))
        return
    sys.stdout.write(text.updates_table(run, options.format, options.visits))
    if options.format == "csv":  # which has no room for remarks
        print(*remarks(run), run.ending.capitalize() + ".", sep="\n", file=sys.stderr)


def _export(options: argparse.Namespace) -> None:
    run = _train(options)
    if options.file not in (None, "-") and options.output.exists() and options.output.samefile(options.file):
        raise InputError(f"{options.output} is the file of points. Choose another name for the output.")
    player = options.kind == "player"
    html = page.standalone_page(run) if player else worksheet.worksheet(run, answers=options.kind == "answers")
    try:
        options.output.write_text(html, "utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {options.output}: {error.strerror}.") from None
    print(*remarks(run), f"Wrote {options.output}: {run.ending}.", sep="\n")


def _experiment(options: argparse.Namespace) -> None:
    plan = experiments.Plan.given({name: getattr(options, name) for name in ("runs", *experiments.NAMES)})
    result = experiments.carry_out(plan)
    if options.format == "json":
        print(json.dumps(result.to_dict()))
    else:
        sys.stdout.write(text.experiment_csv(result) if options.format == "csv" else summary(result))
