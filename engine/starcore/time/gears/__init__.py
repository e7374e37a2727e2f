"""The two fast ways through time in which only what recurs is at work. Both give the bits that stepping gives.

A *jump* adds constants up without visiting each round. A *loop* is Python that is generated from the recurrences and
their formulas. Neither looks at thresholds: a run is kept only if bounds then prove that it crossed none.
"""
