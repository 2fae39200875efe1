"""Judges games made from a brief alone: a model finds and proposes, and only our replay gives credit."""
