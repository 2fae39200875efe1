"""Proves a game's judge before any task ships: the reference passes, rewrites pass, and mutants are caught."""
