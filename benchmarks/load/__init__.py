"""The load benchmark. Run `python -m benchmarks.load` from the repository's root."""
