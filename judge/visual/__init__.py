"""Records gameplay, finds its visible flaws, and has a validated vision model score it."""
