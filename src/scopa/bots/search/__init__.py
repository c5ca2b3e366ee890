"""Hard's search, as far as it is plain Python: which moves to try next, and what their results mean.

It needs the standard library alone, and asks the kernel for the rest with a `Job`. Start at `decision`.

A view and a seed give the same bits on every machine. So here and in the kernel, floats are only added,
subtracted, multiplied, divided and rooted, in a fixed order: `**`, `sum` and `math.exp` all vary.
"""
