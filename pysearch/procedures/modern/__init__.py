"""Graph search with the textbook guarantees, over any hashable states."""
