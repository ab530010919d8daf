import os

from hypothesis import settings

# Tests need no desktop, and must not take the keyboard from someone who has one.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("repeatable", derandomize=True, deadline=None)
settings.load_profile("repeatable")
