"""Where points come from: generators, examples and tables."""
