"""Rules as functions of a trace. Authors import them from `playproof.checks`."""
