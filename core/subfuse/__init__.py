"""Subfuse reads a video's burned-in text, listens to its speech and fuses the two into subtitles."""

import os

# Each library reads its switch once, on import, so this has to come before any of them.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", PYANNOTE_METRICS_ENABLED="0")
# torch then asks Linux for huge pages. With small ones, a quarter of Whisper's time goes into page faults.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
