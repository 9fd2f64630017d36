"""Checking one thing against another: engines, ports, models."""
