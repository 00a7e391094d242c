"""Scripts that keep the docs true. Run each from the root: `.venv/bin/python -m scripts.NAME`."""
