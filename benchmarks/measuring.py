"""Timing, and printing a figure beside its target."""

import time
from statistics import median, quantiles

missed = []


def milliseconds(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def typical(work, runs=15):
    return median(milliseconds(work) for _ in range(runs))


def p95(times):
    return quantiles(times, n=20)[-1]


def report(name, figure, target=None, unit="ms"):
    verdict = "" if target is None else f"  target {target:g}  {'met' if figure <= target else 'MISSED'}"
    print(f"{name:<62} {figure:>9.2f} {unit:<4}{verdict}", flush=True)
    if target is not None and figure > target:
        missed.append(name)
