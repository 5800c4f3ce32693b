"""The largest jobs that are accepted."""

MAX_POINTS = 50_000
MAX_FILE_MEGABYTES = 20
MAX_UPDATES = 100_000
MAX_POINTS_TIMES_UPDATES = 10**9
MAX_RUNS = 10_000
MAX_POINTS_TIMES_RUNS = 10**7
# Scores multiply two such numbers, and must stay within floating point to be shown.
MAX_MAGNITUDE = 1e100
