"""Makes a long video out of a short one. The packets are copied, so that hours take seconds."""

import heapq
import json
from pathlib import Path
from typing import Any

import av

MINUTE_S = 60


def repeat_packets(picture: Path, sound: Path, piece_s: int, times: int, path: Path) -> None:
    """The first `piece_s` of one file's picture and of another's sound, or of the same file's."""
    with av.open(path, "w") as output:
        copies: dict[str, Any] = {}
        for start_s in range(0, times * piece_s, piece_s):
            with av.open(picture) as seen, av.open(sound) as heard:
                sources: list[Any] = [seen.streams.video[0], heard.streams.audio[0]]
                copies = copies or {source.type: output.add_stream_from_template(source) for source in sources}
                packets = [(packet for packet in one.container.demux(one) if packet.size) for one in sources]
                for packet in heapq.merge(*packets, key=lambda packet: packet.dts * packet.time_base):
                    if 0 <= packet.pts * packet.time_base < piece_s:
                        ticks = int(start_s / packet.time_base)
                        packet.pts, packet.dts = packet.pts + ticks, packet.dts + ticks
                        packet.stream = copies[packet.stream.type]
                        output.mux(packet)


def repeat(minute: Path, minutes: int, path: Path) -> None:
    """A generated minute, with its right cues."""
    repeat_packets(minute, minute, MINUTE_S, minutes, path)
    case = json.loads(minute.with_suffix(".json").read_bytes())
    cues = [
        cue | {edge: cue[edge] + number * MINUTE_S * 1000 for edge in ("start_ms", "end_ms")}
        for number in range(minutes)
        for cue in case["cues"]
    ]
    path.with_suffix(".json").write_text(json.dumps(case | {"video": path.name, "cues": cues}), encoding="utf-8")
