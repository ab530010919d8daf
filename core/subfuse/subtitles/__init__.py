"""Cues, edits to them, and the files that hold them."""
