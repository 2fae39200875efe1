"""The Godot 4 engine."""
