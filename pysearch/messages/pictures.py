"""Drawings of states."""

from pysearch.messages import Message

DRAW_FAILED = Message("{state}\n(draw failed: {type}: {error})")
NO_SUCH_DRAWING = Message("there is no drawing named {name}: choose from {names}")
