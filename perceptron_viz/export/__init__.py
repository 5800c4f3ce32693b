"""Runs as files: tables, worksheets, slides and the standalone page."""
