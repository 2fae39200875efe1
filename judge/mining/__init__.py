"""Finds rules that hold on a reference game across routes and seeds, and writes them as checks and sentences."""
