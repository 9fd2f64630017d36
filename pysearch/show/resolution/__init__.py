"""A resolution tree, drawn as textbooks draw it. It is whole without its script or its styles."""

from pysearch.show.resolution.view import tree_html, tree_page

__all__ = ["tree_html", "tree_page"]
