"""Kuixomino, by Pierre Delvaux."""
