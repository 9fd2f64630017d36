"""Problems that are kept as Python objects, or in Python files."""
