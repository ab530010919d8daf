"""Makes one track of cues out of what was seen and what was heard."""
