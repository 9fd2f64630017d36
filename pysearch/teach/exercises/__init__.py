"""Exercises as data: each student's graph, the rules of each search, and the problem's file."""
