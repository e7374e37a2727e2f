"""The tight path through runs of whole seconds in which only the grid, converters and automatic actions are at work.

Such a run is written out as one Python loop over local variables. It does the ledger's arithmetic in the ledger's
order, so its results are the same to the bit, and it hands any second in which more might happen back to the timeline.
"""
