"""The eye: finds, times and reads the text on screen."""
