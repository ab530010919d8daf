"""Pictures and sound from a media file, on the player's clock."""
