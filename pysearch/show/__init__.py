"""Views of searches and comparisons, for notebooks and for HTML files."""
