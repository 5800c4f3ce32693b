"""One palette for every view and export.

Green is much darker than red on white, and much lighter on black, so that the two differ in
greyscale and for colour-blind eyes as well as in shape.
"""

PALETTES = {
    "light": {
        "paper": "#ffffff",
        "panel": "#f3f5f7",
        "ink": "#1b2430",
        "muted": "#56616f",
        "rule": "#d5dae1",
        "grid": "rgba(27,36,48,0.08)",
        "green": "#00665a",
        "red": "#f2663a",
        "greenText": "#00665a",
        "redText": "#b23611",
        "greenTint": "rgba(0,158,135,0.19)",
        "redTint": "rgba(242,102,58,0.13)",
        "accent": "#2456c9",
        "accentTint": "rgba(36,86,201,0.13)",
        "target": "#7d3cb5",
        "targetTint": "rgba(125,60,181,0.3)",
        "pocket": "#8a6100",
    },
    "dark": {
        "paper": "#11161d",
        "panel": "#1b222c",
        "ink": "#e9edf2",
        "muted": "#a2adbb",
        "rule": "#364150",
        "grid": "rgba(233,237,242,0.09)",
        "green": "#63efd3",
        "red": "#e2542b",
        "greenText": "#63efd3",
        "redText": "#ff9470",
        "greenTint": "rgba(40,210,180,0.2)",
        "redTint": "rgba(240,90,50,0.17)",
        "accent": "#8db2ff",
        "accentTint": "rgba(141,178,255,0.18)",
        "target": "#d3a4ff",
        "targetTint": "rgba(211,164,255,0.33)",
        "pocket": "#f2c14e",
    },
}
FONT = '"Source Sans", "Source Sans Pro", "Segoe UI", "Helvetica Neue", Roboto, Arial, sans-serif'
