"""A run line by line: SWI-Prolog's tracer and Python's, recorded in one form."""
