"""Decodes every picture on every core, and does nothing with it: decoding_peer.py VIDEO"""

import sys

import av

if __name__ == "__main__":
    with av.open(sys.argv[1]) as container:
        container.streams.video[0].thread_type = "AUTO"
        for _ in container.decode(video=0):
            pass
