"""Colours, icons, and the way that times and texts are written."""
