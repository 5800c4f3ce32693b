"""The product's wording: names for settings' values, and the sentences that the player fills in."""

from perceptron_viz.settings import OWN, as_text
from perceptron_viz.training import Run
from perceptron_viz.view.numbers import counted

DATA = {
    "random": "Random points",
    "blobs": "Two blobs",
    "bank": "The bank’s customers",
    "iris": "Iris flowers",
    "textbook": "Textbook: three points",
    "and": "AND",
    "or": "OR",
    "xor": "XOR",
    "circle": "Circle",
    "far-pair": "Two points, far out",
    "one-green": "One green point",
    "one-red": "One red point",
    "uniform": "A sample from Many runs",
    OWN: "My own points",
}
ORDER = {
    "cycle": "Go on after the last point used",
    "first": "Always from the top of the list",
    "random": "Any wrong point, at random",
    "shuffle": "In one shuffled cycle",
    "worst": "The most wrong point",
}
ON_LINE = {"mistake": "Is a mistake", "positive": "Predicts +1", "negative": "Predicts −1"}
BIAS = {"learn": "Learnt like the other weights", "fixed": "Fixed at its start"}
SCALE = {"auto": "Standardise when needed", "raw": "Use as typed", "standard": "Always standardise"}
COURSE = {
    "learning-from-data": "Learning From Data (Caltech)",
    "ml-foundations": "ML Foundations (NTU)",
    "li-hang": "Li Hang’s textbook",
    "mit-origin": "MIT 6.86x, through the origin",
    "cmu-origin": "CMU 10-601, through the origin",
    "hagan": "Hagan’s textbook",
}


def describe(run: Run) -> dict[str, str]:
    """What sets a run apart, for the captions of two runs side by side."""
    settings = run.settings
    return {
        "data": f"{DATA[settings.data]}, {counted(len(run.labels), 'point')}",
        "scale": "standardised" if run.scale == "standard" else "as typed",
        **{
            name: f"{name.replace('_', '-')}: {as_text(getattr(settings, name)) or 'none'}"
            for name in ("seed", "margin", "noise", "hold_out", "start", "rate", "order", "picks", "on_line", "bias")
        },
    }


PLAYER = {
    # The update
    "startTitle": "The start",
    "start": "The weights start at (b, w₁, w₂) = {weights}. A point’s score is b + w₁x₁ + w₂x₂: "
    "the line calls it green if the score is above 0, and red if below.",
    "startNext": "Press Next to learn from one of them.",
    "startRight": "The start already puts every point on its own side, so there is nothing to update.",
    "empty": "The plane is empty. With Edit on, click it to add green and red points.",
    "keyLine": "The line: where the score is 0.",
    "keyArrow": "w = (w₁, w₂): at a right angle to the line, pointing into green.",
    "keyRing": "A ring: the line gets this point wrong.",
    "updateTitle": "Update {step}",
    "why": "Point {number}, at {point}, has the label {label}, but its score was {score}.",
    "whyZero": "Point {number}, at {point}, has the label {label}, but its score was exactly 0, which {meaning}.",
    "zero_mistake": "counts as a mistake",
    "zero_positive": "predicts +1",
    "zero_negative": "predicts −1",
    "pick_cycle": "It was the next wrong point in the list.",
    "pick_first": "It was the first wrong point in the list.",
    "pick_random": "It was a random pick among the wrong points.",
    "pick_shuffle": "It was the next wrong point in the shuffled list.",
    "pick_worst": "It was the most wrong point.",
    "pick_chosen": "It was picked by hand.",
    "notation": "w̃ = (b, w₁, w₂), x̃ = (1, x₁, x₂), and y is the label.",
    "moved": "Its score is now {score}.",
    "fixed": "Its score is now {score}: fixed.",
    "notFixed": "Its score is now {score}: better, but still wrong.",
    "unmoved": "Its score is still {score}: with b fixed, a point at the origin changes nothing.",
    "askUpdate": "What will the new weights be?",
    "askLine": "Where will the line move to?",
    "wrongNone": "No point is wrong.",
    "wrongOne": "1 of {total} is wrong.",
    "wrongMany": "{count} of {total} are wrong.",
    "rounded": "Long numbers are shown rounded.",
    "obtuse": "The angle between {w} and {x} was {angle}°, obtuse. Adding {x} turns {w} towards it.",
    "acute": "The angle between {w} and {x} was {angle}°, acute. Subtracting {x} turns {w} away from it.",
    "right": "{w} and {x} were at a right angle, so the score was 0.",
    "noAngle": "{w} was zero, so there was no angle: the new {w} is just the vector added.",
    "angleOnly": "The angle between w and x was {angle}°. With b fixed away from 0, it does not decide the score.",
    "noVector": "x is zero, so there is nothing to add.",
    "noLine": "w = 0, so there is no line: every point scores b = {b}.",
    "lineFacts": "‖w‖ = {length}; the line is |b| / ‖w‖ = {distance} from the origin.",
    "lineAway": "The line is out of view, {where}.",
    "freeAxes": "The axes have different scales, so angles are not true and w is not drawn.",
    "standardised": "These weights are for standardised columns; the axes show the original units.",
    # The end
    "converged": "Converged after {updates}.",
    "stopped": "Stopped at the limit of {updates}. This line is not a solution.",
    "pocketOffer": "The best line seen, the pocket line, came at step {step}, with {errors} wrong.",
    "cycle": "The run is in a cycle: from step {start} the same weights come back every {length}, for ever.",
    "witnesses": "The points named have purple circles.",
    # The proof
    "proof": "u is the direction of the safest solution. Each update moves {w} at least ηγ along u (the floor), yet "
    "adds at most η²R² to ‖{w}‖² (the ceiling). {w}·u cannot exceed ‖{w}‖, so the run ends by the time they "
    "meet: that is the bound.",
    "gamma": "R is the longest {x}; γ is the smallest y·{x}·u. It is not the width of the gap on the plot.",
    # Weight space
    "space": "Here a position is a choice of weights. Each data point is a wall, with the weights that get it "
    "right on one side. Each update steps straight towards that side of one wall.",
    "spaceRegion": "The green region is right about every point.",
    "spaceNoRegion": "No region is right about every point.",
    "spaceNoRegionHere": "No region in this view is right about every point.",
    "spaceThinRegion": "The region that is right about every point is too thin or too far away to draw here.",
    # Learning
    "learnTarget": "f is the hidden rule that made the labels, and g is the current line. "
    "They disagree on the shaded area: the chance that g is wrong about a new point.",
    "learnHeldOut": "The hollow points are kept back: PLA never sees them, so they test the line fairly.",
    "learnUnknown": "The true rule behind these points is unknown. To test the line on points it has not seen, "
    "hold some out, under More settings.",
    "probe": "Score {score}: the line says {verdict}.",
    "probeZero": "Score 0: exactly on the line.",
    "probeAsk": "Point at the plot, or type a position.",
    # Drawing and comparing
    "tool_green": "Click to add a point. Drag a point to move it.",
    "tool_red": "Click to add a point. Drag a point to move it.",
    "tool_flip": "Click a point to change its class.",
    "tool_delete": "Click a point to delete it.",
    "tool_start": "Drag the line to slide it, or the arrow’s tip to turn it.",
    "pinHint": "change a setting to compare",
    # The lesson's figures
    "hand": "Drag the line to slide it, and the arrow’s tip to turn it. Rings mark the customers it gets wrong.",
    "handKeys": "These three sliders move it too. The next chapter says what they mean.",
    "shadow": "Measured along w from the origin, the point’s shadow (blue) is at {shadow} and the line at {line}. "
    "The point is green exactly when its shadow is further along than the line.",
    "lift": "The points lie on the flat sheet at height x₀ = 1. The blue plane passes through the origin, "
    "at a right angle to w̃. Where the two meet is the line.",
    "code": "start with any w̃\nwhile some point is wrong:\n      pick a wrong point (x, y)\n"
    "      w̃ ← w̃ + y·x̃\nthe final line is g",
}
