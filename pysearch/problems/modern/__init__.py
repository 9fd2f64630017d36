"""Problems from the textbooks."""
