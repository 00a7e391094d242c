"""Speed and memory. Run with `python3 run.py bench [NAME...]`; docs/development/performance.md has the method."""
