"""Builds and runs game-development benchmarks for coding agents."""
