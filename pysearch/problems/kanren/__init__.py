"""Problems whose moves are stated once, as a relation that also runs backwards."""
