"""What a run looks like: colours, words, Plotly figures, and the player in web/."""
