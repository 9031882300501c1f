"""The benchmarks behind `python3 build.py bench`."""
