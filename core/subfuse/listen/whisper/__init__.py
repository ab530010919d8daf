"""Whisper on torch. Its tokens, attention and checkpoints are known only here."""
