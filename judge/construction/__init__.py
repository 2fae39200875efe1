"""Judges a game that was built from scratch, through roles and slots alone."""
