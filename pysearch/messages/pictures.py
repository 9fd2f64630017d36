"""Drawings of states."""

from pysearch.messages import Message

DRAW_FAILED = Message("{state}\n(draw failed: {type}: {error})")
NO_SUCH_DRAWING = Message("there is no drawing named {name}: choose from {names}")
TOO_LARGE_TO_DRAW = Message("a graph can be drawn with 1 to {states} states and up to {arcs} arcs")
