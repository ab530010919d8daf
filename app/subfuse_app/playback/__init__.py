"""Plays the video, and decodes exact pictures while it is paused."""
