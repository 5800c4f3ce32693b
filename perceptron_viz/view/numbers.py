"""Numbers and rules as text."""

from collections.abc import Iterable


def plain(number: float, digits: int = 12) -> str:
    """As a program or a spreadsheet would read it."""
    return f"{number + 0.0:.{digits}g}"


def shown(number: float, digits: int = 6) -> str:
    """As a sentence would have it."""
    return plain(number, digits).replace("-", "−")


def vector(numbers: Iterable[float]) -> str:
    return "(" + ", ".join(shown(number) for number in numbers) + ")"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def formula(weights: Iterable[float], names: tuple[str, str], digits: int) -> str:
    """The score, such as “−3 + 1·x₁ + 1·x₂”."""
    b, *w = weights
    terms = (
        f"{'−' if each < 0 else '+'} {shown(abs(each), digits)}·{name}" for each, name in zip(w, names, strict=True)
    )
    return " ".join([shown(b, digits), *terms])
