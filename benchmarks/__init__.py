"""Repeater, measured beside the plain way to build it. Run `python -m benchmarks`."""
