"""State-space search in Prolog and in Python, side by side."""
