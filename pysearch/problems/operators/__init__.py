"""The problems of the operators course, whose moves have names."""
