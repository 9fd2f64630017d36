"""A search problem held by SWI-Prolog: recognising it, asking it, and running procedures on it."""
