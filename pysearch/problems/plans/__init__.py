"""The problems of the plans course, whose moves are actions."""
