"""Each claim against the published counter-example, and the step that shows it."""

import pytest

from perceptron_viz.teaching.chapters import CHAPTERS
from perceptron_viz.teaching.surprises import SURPRISES
from perceptron_viz.training import Run, built_in

FACTS = {
    "one-update": ("still wrong", ["−10, −7, −4, −1, 2", "here 3"], [-9, 1, 1]),
    "distance": ("2", ["10 / 5 = 2"], [10, 3, 4]),
    "error-count": ("yes", ["1, 1, 1, 2, 1, 1, 0", "update 4"], [-2, 0, 0]),
    "receding-line": ("further from the point", ["4.95", "7.78"], [9, 1, 1]),
    "flat-angle": ("red", ["0° apart", "score is −8"], [-9, 2, 2]),
    "smaller-rate": ("the same number", ["7 updates", "9 and 15"], [-1.5, 0.5, 0.5]),
    "one-answer": ("can differ", ["(−3, 1, 1)", "(−5, 2, 1)"], [-5, 2, 1]),
    "only-slow": ("yes", ["40,405 updates", "they take 2."], [-201, 2, 0]),
}


@pytest.mark.parametrize("name", SURPRISES)
def test_a_surprise(name):
    surprise, (answer, phrases, weights) = SURPRISES[name](), FACTS[name]
    assert surprise.predictions[surprise.right] == answer
    for phrase in phrases:
        assert phrase in f"{surprise.question} {surprise.truth}"
    link = surprise.figure.link
    run = Run(link.own or built_in(link.settings), link.settings)
    assert run.weights[int(link.view.get("step", 0))].tolist() == weights


def test_the_chapters_figures_do_what_their_text_says():
    def runs(number):
        links = (figure.link for figure in CHAPTERS[number - 1].figures)
        return [Run(link.own or built_in(link.settings), link.settings) for link in links]

    [by_hand], [whole] = runs(1), runs(5)
    assert (by_hand.points == whole.points).all()
    assert whole.converged and (whole.errors[1:] > whole.errors[:-1]).any()
    assert [run.separable for run in runs(6)] == [False, False]
    assert [(len(run.setup.trained), run.converged) for run in runs(7)] == [(5, True), (20, True), (100, True)]
    areas = [run.disagreement[-1] for run in runs(7)]
    assert areas == sorted(areas, reverse=True)
    assert [sum(answer.right for answer in chapter.question.answers) for chapter in CHAPTERS] == [1] * 7
