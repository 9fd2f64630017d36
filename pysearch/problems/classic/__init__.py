"""The problems of the classic course."""
