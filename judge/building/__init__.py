"""Runs a game's own build command, such as Vite's, offline in a sandbox."""
