"""One procedure, many strategies, after Alonso, Gutiérrez Naranjo and Martín Mateos (2000)."""
