"""Open and closed lists, after Alonso, Martín Mateos and Ruiz Reina (Sevilla, 2003)."""
