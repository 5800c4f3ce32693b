"""A line of the benchmark's table. Times are in milliseconds."""

from typing import NamedTuple


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool

    def __str__(self) -> str:
        return f"| {self.work} | {self.measured} | {self.target} | {'yes' if self.met else '**no**'} |"


def _times(ours: float, theirs: float) -> str:
    return "({} against {} ms)".format(*(f"{time:,.{int(time < 20)}f}" for time in (ours, theirs)))


def faster(work: str, ours: float, theirs: float, target: float) -> Row:
    return Row(work, f"{theirs / ours:.1f}× faster {_times(ours, theirs)}", f"{target}×", theirs / ours >= target)


def within(work: str, ours: float, theirs: float, target: float, of: str) -> Row:
    return Row(
        work, f"{ours / theirs:.2f} of {of} {_times(ours, theirs)}", f"at most {target}", ours / theirs <= target
    )
