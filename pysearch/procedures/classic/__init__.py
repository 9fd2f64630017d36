"""One procedure for each strategy, after J. A. Alonso Jiménez (Sevilla, 2024)."""
