"""Rules that several problems share."""
