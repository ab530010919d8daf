"""Turns each new state of the whole track into events for what changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from subfuse.events import CueFound, CueWithdrawn, Event, Finished
from subfuse.subtitles.cue import Cue, is_within


class Revisions:
    """Tells only of what lies in `span_ms`. `previews` says whether anyone waits for cues ahead of the result."""

    def __init__(self, emit: Callable[[Event], None], span_ms: tuple[int, int], previews: bool) -> None:
        self._emit, self._span_ms, self.previews = emit, span_ms, previews
        self._published: dict[str, Cue] = {}

    def publish(self, cues: Sequence[Cue]) -> None:
        current = {cue.id: cue for cue in cues if is_within(cue, self._span_ms)}
        for cue_id in self._published.keys() - current.keys():
            self._emit(CueWithdrawn(cue_id))
        for cue in current.values():
            if (before := self._published.get(cue.id)) is not cue and before != cue:
                self._emit(CueFound(cue))
        self._published = current

    def revise(self, start_ms: int, end_ms: int, cues: Sequence[Cue]) -> None:
        """Replaces the cues in that time."""
        outside = [cue for cue in self._published.values() if not is_within(cue, (start_ms, end_ms))]
        self.publish([*outside, *(cue for cue in cues if is_within(cue, (start_ms, end_ms)))])

    def finish(self, result: Finished) -> None:
        self.publish(result.cues)
        cues = tuple(cue for cue in result.cues if is_within(cue, self._span_ms))
        rejected = tuple(item for item in result.rejected if is_within(item.cue, self._span_ms))
        self._emit(replace(result, cues=cues, rejected=rejected))
