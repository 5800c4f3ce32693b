"""Tables as plain text, CSV, Markdown and LaTeX. Users' column names stay text in each."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from itertools import groupby

from perceptron_viz.data.tables import spreadsheet_text
from perceptron_viz.experiments import Experiment
from perceptron_viz.export.rows import Rows, update_rows, visit_rows
from perceptron_viz.training import Run
from perceptron_viz.view.verdict import final_rule, remarks

_LATEX = {
    **{sign: "\\" + sign for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "]": "{]}",
    "-": "{-}",
    "`": r"\textasciigrave{}",
    '"': r'\texttt{"}',
    "₁": "$_1$",
    "₂": "$_2$",
    "−": "$-$",
    "·": r"$\cdot$",
    "≥": r"$\geq$",
}
_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi"
_GREEK += " o pi rho varsigma sigma tau upsilon phi chi psi omega"
_LATEX |= {chr(ord("α") + i): name if name == "o" else f"$\\{name}$" for i, name in enumerate(_GREEK.split())}
# What pdfLaTeX sets with no package: ASCII, these signs, and Latin letters with these accents.
_PDFLATEX_SIGNS = "ßæÆœŒøØłŁı°µ²³±×÷€£¥§…–—‘’“”¿¡"
_PDFLATEX_ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text)


def _aligned(rows: Rows, gap: str) -> list[str]:
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    return [gap.join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows]


def as_plain(rows: Rows, notes: list[str]) -> str:
    table = _aligned([list(map(_printable, rows[0])), *rows[1:]], "  ")
    return "\n".join([*table, "", *map(_printable, notes), ""])


def as_csv(rows: Rows, notes: list[str]) -> str:
    out = io.StringIO()
    header = [spreadsheet_text(name.replace("₁", "1").replace("₂", "2")) for name in rows[0]]
    csv.writer(out, lineterminator="\n").writerows([header, *rows[1:]])
    return out.getvalue()


def as_markdown(rows: Rows, notes: list[str]) -> str:
    def literal(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&$~!#:@]|(?<=www)\.", r"\\\g<0>", _printable(text))

    lines = _aligned([list(map(literal, rows[0])), ["--:"] * len(rows[0]), *rows[1:]], " | ")
    return "\n".join([*(f"| {line} |" for line in lines), "", *map(literal, notes), ""])


def _pdflatex_sets(letter: str) -> bool:
    if letter.isascii() or letter in _LATEX or letter in _PDFLATEX_SIGNS:
        return True
    base, *accents = list(unicodedata.normalize("NFD", letter))
    return letter < "\u0180" and base.isascii() and all(accent in _PDFLATEX_ACCENTS for accent in accents)


def _latex_literal(text: str) -> str:
    parts = []
    for known, letters in groupby(unicodedata.normalize("NFC", _printable(text)), _pdflatex_sets):
        if known:
            parts += [_LATEX.get(letter, letter) for letter in letters]
        else:  # XeLaTeX and LuaLaTeX take any script; pdfLaTeX would stop, so it gets code points
            word = "".join(letters)
            codes = " ".join(f"U+{ord(letter):04X}" for letter in word)
            parts.append(rf"\ifdefined\Umathchar{{}}{word}\else({codes})\fi{{}}")
    return "".join(parts)


def as_latex(rows: Rows, notes: list[str]) -> str:
    """A tabular that needs no package."""

    def number(cell: str) -> str:
        return "$" + re.sub(r"e\+?(-?)0*(\d+)", r" \\times 10^{\1\2}", cell) + "$" if cell else ""

    body = [" & ".join(map(number, row)) + r" \\" for row in rows[1:]]
    header = " & ".join(map(_latex_literal, rows[0])) + r" \\"
    table = [rf"\begin{{tabular}}{{{'r' * len(rows[0])}}}", r"\hline", header, r"\hline", *body, r"\hline"]
    return "\n".join([*table, r"\end{tabular}", "", *map(_latex_literal, notes), ""])


FORMATS: dict[str, Callable[[Rows, list[str]], str]] = {
    "table": as_plain,
    "csv": as_csv,
    "markdown": as_markdown,
    "latex": as_latex,
}


def updates_table(run: Run, form: str, visits: bool = False) -> str:
    rows = (visit_rows if visits else update_rows)(run, 15 if form == "csv" else 8)
    if run.scale == "standard":
        rows[0][2:4] = [f"{name} (standardised)" for name in rows[0][2:4]]
    return FORMATS[form](rows, [*remarks(run), run.ending.capitalize() + ".", *final_rule(run)])


def experiment_csv(experiment: Experiment) -> str:
    columns = experiment.to_dict()
    runs = zip(range(1, experiment.plan.runs + 1), *columns.values(), strict=True)
    return as_csv([["run", *columns], *(list(map(str, run)) for run in runs)], [])
