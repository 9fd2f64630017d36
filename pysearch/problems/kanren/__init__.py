"""Problems whose moves are stated once, as a relation that also runs backwards."""

from pysearch.relations import require_kanren

require_kanren()
