"""Scripts that run inside a solver's sandbox."""
