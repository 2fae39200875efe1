"""Plays Unity projects on a licensed editor. It has never run in Unity: see docs/unity.md."""
