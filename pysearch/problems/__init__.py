"""The courses' problems in Python. Each module defines `problem`, as its twin in prolog/ does."""
