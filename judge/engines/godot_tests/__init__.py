"""Runs another benchmark's test scene in Godot. It is the one engine that is given rules, and reports a verdict."""
