"""Finds out, with no model, how an unknown game starts, what controls it, and what is worth watching."""
