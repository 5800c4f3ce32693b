"""Timings beside their baselines. `python -m benchmarks` prints the table in docs/speed.md."""
