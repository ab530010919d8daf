"""The tables of cues and of text that was left out."""
