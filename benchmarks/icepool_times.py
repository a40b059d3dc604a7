"""Times Icepool on the pools of ComputingBenchmark, and prints each formula with its mean and median seconds.

Icepool must be importable. Each try starts with every cached result thrown away; the first quarter are a warm-up.
"""
import gc
import statistics
import sys
import time

import icepool

SECONDS = 1.5


def d(sides):
    return icepool.Die(range(1, sides + 1))


POOLS = {
    "3d6": lambda: 3 @ d(6),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "100d6": lambda: 100 @ d(6),
    "1000d6": lambda: 1000 @ d(6),
    "100d100": lambda: 100 @ d(100),
    "100d6kh3": lambda: d(6).highest(100, 3),
    "50d20kh10": lambda: d(20).highest(50, 10),
    "100d20kh1": lambda: d(20).highest(100),
    # Deep enough that ten dice cut 1e-12; Luckbench goes deeper.
    "10d10!!kh5": lambda: d(10).explode(depth=12).highest(10, 5),
    "21d20dh9dl9": lambda: d(20).middle(21, 3),
    "matches(20d10)": lambda: d(10).pool(20).largest_count(),
    "straight(20d12)": lambda: d(12).pool(20).largest_straight(),
    "100d10cs>=8": lambda: 100 @ (d(10) >= 8).map({False: 0, True: 1}),
}


def forget():
    for thing in gc.get_objects():
        if type(thing).__module__.startswith("icepool") and "_cache" in getattr(thing, "__dict__", {}):
            thing._cache.clear()


if icepool.__version__ != "2.2.2":
    sys.exit(f"The figures are against Icepool 2.2.2, and this is {icepool.__version__}.")
sys.setrecursionlimit(10_000)
for formula, solve in POOLS.items():
    times = []
    while sum(times) < SECONDS and len(times) < 60:
        forget()
        start = time.perf_counter()
        result = solve()
        times.append(time.perf_counter() - start)
    print(formula, float(result.mean()), statistics.median(times[len(times) // 4 :]), flush=True)
