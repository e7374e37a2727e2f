"""Clocks, the timeline from event to event, crossings, what recurs, and absences."""
