"""The lesson's chapters and the surprises, each at an address of its own."""

import streamlit as st

from perceptron_viz.core.errors import InputError
from perceptron_viz.settings import OneOf, read_as
from perceptron_viz.teaching.chapters import CHAPTERS, Chapter
from perceptron_viz.teaching.parts import Question
from perceptron_viz.teaching.surprises import SURPRISES, Surprise
from perceptron_viz.ui import components, figures, literal
from perceptron_viz.ui.fields import field

_PLACES = {str(number): f"{number}. {chapter.title}" for number, chapter in enumerate(CHAPTERS, 1)}
_PLACES["surprises"] = "Surprises"


def show() -> None:
    with st.container(key="lesson"):
        usual = "surprises" if "surprise" in st.query_params else st.session_state.get("last-chapter", "1")
        place = st.session_state["last-chapter"] = _from_address("chapter", tuple(_PLACES), usual)
        if not st.query_params and place != "1":
            _go_to(place)
        with st.sidebar:
            field(st.radio, "chapter", place, _go_to, "Chapters", options=list(_PLACES), format_func=_short_title)
        # A container for each, so that nothing of one chapter lingers in the next.
        with st.container(key=f"chapter-{place}"):
            st.subheader(_PLACES[place], anchor=False)
            if place == "surprises":
                _surprise(_from_address("surprise", tuple(SURPRISES), next(iter(SURPRISES))))
            else:
                _chapter(place, CHAPTERS[int(place) - 1])
    components.scroll_to_top_on_change(place)


def _short_title(place: str) -> str:
    return _PLACES[place].replace(".", "\\.")  # or Markdown would make a list of it


def _from_address(name: str, options: tuple[str, ...], default: str) -> str:
    try:
        return read_as(name, OneOf(options), st.query_params.get(name, default))
    except InputError as error:
        literal.error(str(error))
        return default


def _go_to(place: str) -> None:
    st.query_params.from_dict({"chapter": place})


def _chapter(place: str, chapter: Chapter) -> None:
    st.markdown(chapter.before)
    shown = dict(enumerate(chapter.figures))
    if chapter.choice:
        labels = [figure.label for figure in chapter.figures]
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f"{chapter.choice}:", width="content")
            label = st.segmented_control(
                chapter.choice, labels, default=labels[0], required=True, label_visibility="collapsed"
            )
        shown = {number: figure for number, figure in shown.items() if figure.label == label}
    for column, (number, figure) in zip(st.columns(len(shown), gap="medium"), shown.items(), strict=True):
        with column:
            if len(shown) > 1:
                st.markdown(f"**{figure.label}**")
            key = f"figure-{place}-{number}"
            figures.open_button(key, figure, figures.show(key, figure))
    st.markdown(chapter.after)
    _question(place, chapter.question)

    places = list(_PLACES)
    here = places.index(place)
    with st.container(horizontal=True):
        if here:
            st.button("Previous chapter", on_click=_go_to, args=[places[here - 1]])
        st.button(f"On to {_PLACES[places[here + 1]]}", type="primary", on_click=_go_to, args=[places[here + 1]])


def _question(place: str, question: Question) -> None:
    answers = {answer.text: answer for answer in question.answers}
    with st.container(border=True):
        st.markdown(f"**Check yourself.** {question.text}")
        if chosen := st.radio("Your answer", answers, index=None, key=f"answer-{place}", label_visibility="collapsed"):
            answer = answers[chosen]
            (st.success if answer.right else st.warning)(
                f"**{'Right' if answer.right else 'Not quite'}.** {answer.explanation}"
            )


@st.cache_resource(show_spinner=False)
def _surprises() -> dict[str, Surprise]:
    return {name: make() for name, make in SURPRISES.items()}


def _surprise(name: str) -> None:
    def go_to(other: str) -> None:
        st.query_params.from_dict({"surprise": other})

    surprises = _surprises()
    surprise = surprises[name]
    claims = {other: f"“{each.claim}”" for other, each in surprises.items()}
    field(
        st.selectbox,
        "surprise",
        name,
        go_to,
        "People often say…",
        width=420,
        options=list(claims),
        format_func=claims.get,
    )
    st.markdown(f"**Predict.** {surprise.question}")
    predicted = st.radio(
        "Your prediction",
        surprise.predictions,
        index=None,
        key=f"predict-{name}",
        horizontal=True,
        label_visibility="collapsed",
    )
    if predicted is None:
        return
    right = surprise.predictions[surprise.right]
    (st.success if predicted == right else st.warning)(
        f"**{'Right' if predicted == right else 'Surprise'}: {right}.** {surprise.truth}"
    )
    bench = figures.show(f"figure-{name}", surprise.figure)
    with st.container(horizontal=True):
        figures.open_button(f"figure-{name}", surprise.figure, bench)
        if later := list(surprises)[list(surprises).index(name) + 1 :]:
            st.button("Another surprise", type="primary", on_click=go_to, args=[later[0]])
