"""Actions, plans and random search, after S. do Lago Pereira (FATEC-SP)."""
