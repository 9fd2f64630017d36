"""The problem of the general course."""
