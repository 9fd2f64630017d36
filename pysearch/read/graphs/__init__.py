"""Problems that are kept as graphs: in Python objects, or in tables of roads."""
