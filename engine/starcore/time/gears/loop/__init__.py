"""The loop: Python that is generated from the recurrences and their formulas.

Each writer builds on the one before: `expressions`, `statements`, `waiting`, `rounds`, `beats`, `source`.

Time is `t`, in real microseconds from the start of a run. An item of the heap is a moment times the number of codes,
plus a code: first the routines, then the clocks that beat, then the resources that are waited for.
"""
