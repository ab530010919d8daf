"""The ear: finds speech, transcribes it and scores texts against it."""
