"""The lesson."""

from dataclasses import dataclass

from perceptron_viz.data.examples import from_rows
from perceptron_viz.teaching.parts import Answer, Figure, Question, link, square


@dataclass(frozen=True)
class Chapter:
    """Several figures are shown side by side or, where there is a `choice` to label them, one at a time."""

    title: str
    before: str
    figures: tuple[Figure, ...]
    after: str
    question: Question
    choice: str = ""


_BANK: dict[str, object] = {"data": "bank", "points": 16, "seed": 69}
_STILL = {"transport": False, "unending": True}
ANATOMY = _STILL | {"tabs": ["anatomy"], "tool": "anatomy", "layers": ["anatomy"], "ranges": square(-6, 6)}

_BANK_PROBLEM = Chapter(
    "The bank’s problem",
    """
A bank must decide who gets a loan. Each mark below is a past customer, placed by income and debt.
**Green circles** repaid, and **red squares** defaulted (did not repay).

**Try it:** move the line until every circle is on its green side and every square on its red side.
""",
    (
        Figure(
            link(None, "", None, **_BANK, start=(-5, 0, 1), max_updates=0),
            _STILL | {"tabs": ["hand"], "tool": "start", "ranges": square(-1.5, 11.5)},
        ),
    ),
    r"""
You have just done by hand what a learning algorithm does. Every learning problem has the same parts:

| Part | In the picture |
|---|---|
| The input $\mathbf x = (x_1, x_2)$ | a position: someone’s income and debt |
| The output, or label, $y$ | a colour: $+1$ for green, $-1$ for red |
| The target $f$ | the true rule about who repays, which nobody can see |
| The training examples | the marks: all that we know about $f$ |
| The hypothesis set $\mathcal H$ | every line you could have placed |
| The learning algorithm | you, dragging; soon the *perceptron*, a short program that moves the line |
| The final hypothesis $g$ | the line you settled on |
""",
    Question(
        "Which of these does the bank actually have?",
        (
            Answer("The target $f$", "If the bank knew $f$, there would be nothing to learn. It sees only examples."),
            Answer(
                "Past customers, and whether each repaid",
                "Those are the training examples. From them it must find a $g$ that is close to the unseen $f$.",
                True,
            ),
            Answer(
                "Whether the next customer will repay",
                "That is what it wants to predict, from the customers it has seen.",
            ),
        ),
    ),
)

_LINE = Chapter(
    "A line from w and b",
    r"""
A computer cannot drag, so we describe the line with three numbers: two **weights** $\mathbf w = (w_1, w_2)$
and a **bias** $b$. They give every point a **score**:

$$
\text{score} = b + w_1x_1 + w_2x_2 = b + \mathbf w\cdot\mathbf x
$$

Here $\mathbf w\cdot\mathbf x$, the *dot product*, is short for $w_1x_1 + w_2x_2$. Above 0 is green and below 0 is red.
The line is where the score is exactly 0, and a point there counts as wrong.
**Try it:** drag the tip of the arrow $\mathbf w$, slide $b$, and click anywhere to move the test point ★.
""",
    (Figure(link(from_rows(), start=(-10, 3, 4)), ANATOMY | {"probe": [4, 1.5]}),),
    r"""
- The line is always at a **right angle** to $\mathbf w$, and $\mathbf w$ points towards green.
- $b$ slides the line without turning it. Its distance from the origin is $|b| / \|\mathbf w\|$,
  where $\|\mathbf w\|$ is the length of the arrow.
- Only how far a point lies *along* $\mathbf w$ matters: its projection, or shadow, on the dashed line.
  Move ★ parallel to the solid line, and its score stays the same.
""",
    Question(
        r"You change the sign of $b$, $w_1$ and $w_2$ all at once. What happens? Guess, then press **Negate w and b**.",
        (
            Answer("Nothing changes", "The line does stay, but every score changes sign. Look at the colours."),
            Answer(
                "The line jumps across the origin",
                "That happens if you negate only $b$. A score of 0 is still 0 when negated, so the line stays.",
            ),
            Answer(
                "The line stays, and the colours swap",
                "Every score changes sign: 0 stays 0, and green becomes red. So a hypothesis is a line *and* a "
                "green side.",
                True,
            ),
        ),
    ),
)

_FOLDING = Chapter(
    "Folding in the bias",
    r"""
A trick makes $b$ an ordinary weight. Put a 1 in front of every point, and $b$ in front of the weights.
A tilde marks these longer vectors:

$$
\tilde{\mathbf x} = (1, x_1, x_2) \qquad \tilde{\mathbf w} = (b, w_1, w_2)
$$

$$
\text{score} = b \cdot 1 + w_1x_1 + w_2x_2 = \tilde{\mathbf w}\cdot\tilde{\mathbf x}
$$

The extra 1 lifts the whole plot to a height of 1, in three dimensions.
**Try it:** drag the line in the flat plot and watch the blue plane follow. Drag the 3D picture to turn it.
""",
    (
        Figure(
            link(points=12, seed=4, start=(0.3, -0.6, 0.8), max_updates=0), _STILL | {"tabs": ["lift"], "tool": "start"}
        ),
    ),
    r"""
The blue plane holds every position whose score is 0. It always passes through the origin, yet by tilting
it can cut the lifted plot anywhere. That cut is our line.

Real customers are described by $n$ numbers, called *features*, not just two. The line then becomes a
*hyperplane*, which we cannot draw, but the score is still $\tilde{\mathbf w}\cdot\tilde{\mathbf x}$ and
nothing else in this lesson changes.
""",
    Question(
        r"With $\tilde{\mathbf w} = (-3, 1, 2)$, what is the score of the point $\mathbf x = (2, 1)$?",
        (
            Answer("4", r"That leaves out the bias. Put the 1 in front first: $\tilde{\mathbf x} = (1, 2, 1)$."),
            Answer(
                "1",
                r"$-3 \times 1 + 1 \times 2 + 2 \times 1 = 1$. That is above 0, so the point is called green.",
                True,
            ),
            Answer(
                "−5", r"That pairs $b$ with $x_1$. The bias goes with the extra 1: $\tilde{\mathbf x} = (1, 2, 1)$."
            ),
        ),
    ),
)

_ONE_UPDATE_OPTIONS = _STILL | {"tool": "move", "ranges": square(-4, 4), "layout": "pair"}
_ONE_UPDATE = Chapter(
    "One update",
    r"""
When the line gets a point wrong, the perceptron **adds** the point to the weights if it should be green,
and **subtracts** it if it should be red. As the label $y$ is $+1$ for green and $-1$ for red, one formula says both:

$$
\text{new } \tilde{\mathbf w} = \text{old } \tilde{\mathbf w} + y\,\tilde{\mathbf x}
$$

Why does that help? A score is positive when chapter 3’s 3D vectors
 $\tilde{\mathbf w}$ and $\tilde{\mathbf x}$ are less than 90° apart,
and negative when they are more. **Try it:** drag each point. It was on the wrong side of the dashed
line, and the colours show the result of the update. The 3D angle, which is not the one on the flat plot, is
drawn below.
""",
    (
        Figure(
            link(from_rows((-1, 2, 1)), "step=1", start=(0, 3, 0), max_updates=1),
            _ONE_UPDATE_OPTIONS,
            "It was called red, but is green: obtuse angle, so add",
        ),
        Figure(
            link(from_rows((1, 2, -1)), "step=1", start=(0, 3, 0), max_updates=1),
            _ONE_UPDATE_OPTIONS,
            "It was called green, but is red: acute angle, so subtract",
        ),
    ),
    """
Either way the point’s score moves in the right direction, though not always far enough in one go.
A point that is already right changes nothing.
""",
    Question(
        r"With $\tilde{\mathbf w} = (0, 2, 1)$, the red point $(1, 1)$ scores 3, which is wrong. What is the new "
        r"$\tilde{\mathbf w}$?",
        (
            Answer("(1, 3, 2)", r"That adds the point. It is red, so $y = -1$ and it is subtracted."),
            Answer("(0, 1, 0)", r"Nearly. $\tilde{\mathbf x} = (1, 1, 1)$ has the extra 1, so $b$ changes too."),
            Answer(
                "(−1, 1, 0)",
                r"$(0, 2, 1) - (1, 1, 1) = (-1, 1, 0)$. The point’s score falls from 3 to 0: better, but it will "
                r"need another update.",
                True,
            ),
        ),
    ),
)

_REPEAT = Chapter(
    "Repeat until no mistakes",
    """
That is nearly the whole **Perceptron Learning Algorithm** (PLA): pick a wrong point, update, and repeat.
Here it is on the bank’s customers from chapter 1.

**Try it:** press **Next**. Each update takes three presses, and the lit line of the recipe shows where you are.
""",
    (Figure(link(None, "slow=on", None, **_BANK), {"tabs": ["code"], "ranges": square(-2.5, 11)}),),
    """
Helping one customer can put others on the wrong side, so the number of rings goes up as well as down.
Even so, it can be proved that **if some line separates the two colours, PLA stops**, with no mistakes left.
To see the proof at work, open this in Run and choose the Proof tab.
""",
    Question(
        "When does PLA stop?",
        (
            Answer("After it has used every point once", "It may use one point many times, and another never."),
            Answer("When the number of mistakes goes up", "The count often rises on the way, and PLA carries on."),
            Answer(
                "When no point is wrong",
                "With no wrong point to pick, there is nothing to update. That line is $g$.",
                True,
            ),
        ),
    ),
)

_FAILURE = Chapter(
    "When it fails",
    """
PLA’s promise has an *if*. Sometimes no line separates the colours, and then some point is always wrong.
In **XOR**, opposite corners share a colour. With **noise**, a few customers did the unexpected.
So we stop the run ourselves, and keep the best line seen “in our pocket”: the **pocket line**.
**Try it:** press play (▶) on each. The count of wrong points never reaches 0.
""",
    (
        Figure(
            link(data="xor", start="zero", max_updates=24), {"tabs": ["progress"], "ranges": square(-1.2, 1.8)}, "XOR"
        ),
        Figure(
            link(data="bank", points=40, seed=4, noise=0.1, max_updates=100, view="show=pocket"),
            {"tabs": ["progress"]},
            "Noise",
        ),
    ),
    """
The line that such a run happens to stop on may be a poor one, so the **pocket algorithm** runs PLA as usual but
answers with the pocket line. The **averaged** line, the mean of all the weights so far, is another way to steady it.
""",
    Question(
        "You stop a run on noisy data after 100 updates. Which line should the bank use?",
        (
            Answer(
                "The last one",
                "The last update served one point, perhaps a noisy one, and may have spoilt many others.",
            ),
            Answer(
                "The one that made the fewest mistakes",
                "That is the pocket line. On these points it is never worse than the last line.",
                True,
            ),
            Answer("Neither: run on until it converges", "If no line separates the points, it never will."),
        ),
    ),
    choice="Data",
)

_LEARNT = Chapter(
    "Have we learnt?",
    r"""
The final line $g$ is right about every past customer, but the bank cares about **new** ones. The hollow marks
are a few that PLA never saw. We made these customers up, so for once we can show the true rule $f$, dotted.
$g$ is wrong in the purple area, whose share of the square is written $P[f \ne g]$.
**Try it:** point at the plot to be a new customer. Then give PLA more past customers, and watch the purple area.
""",
    tuple(
        Figure(
            link(
                data="bank",
                points=2 * count,
                hold_out=0.5,
                seed=26,
                margin=0,
                max_updates=100_000,
                view="step=100000&hide=previous,used",
            ),
            {"tabs": ["learning"]},
            str(count),
        )
        for count in (5, 20, 100)
    ),
    r"""
$P[f \ne g]$ is the chance that $g$ is wrong about a new customer. The hollow marks only estimate it, as a real bank
would have to. More examples leave
less room for a line to fit them all and still be far from $f$. That is learning.

You have finished the lesson. **Surprises** tests some common beliefs, and **Practice** lets you do the updates
yourself.
""",
    Question(
        "PLA has converged, with no mistakes on the past customers. What do we know about a new one?",
        (
            Answer(
                "$g$ is sure to be right",
                "Not in the purple area. Many lines fit the past, and PLA stops at the first it finds.",
            ),
            Answer(
                "$g$ is probably right, the more so with more examples",
                "Provided that new customers are like the old ones, the area of disagreement tends to shrink as "
                "examples are added.",
                True,
            ),
            Answer(
                "Nothing at all",
                "If new customers are like the old ones, a line that fits many examples is unlikely to be far "
                "from $f$.",
            ),
        ),
    ),
    choice="Past customers",
)

CHAPTERS = (_BANK_PROBLEM, _LINE, _FOLDING, _ONE_UPDATE, _REPEAT, _FAILURE, _LEARNT)
