"""How to call a user's search in Prolog, and how it calls its problem, found by trying it."""
