"""Recording a real run as data, with no change to the procedure that makes it."""

from pysearch.search.watch.record import evaluate, record
from pysearch.search.watch.recording import Node, Recording, Step

__all__ = ["Node", "Recording", "Step", "evaluate", "record"]
