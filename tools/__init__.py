"""Benchmarks and training. Run each as `python -m tools.NAME`."""
