"""Widgets that show state and emit intent. None changes the document."""
