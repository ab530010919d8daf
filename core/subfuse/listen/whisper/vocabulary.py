"""Whisper's tokens."""

from collections.abc import Sequence

import torch
from tokenizers import Tokenizer

from subfuse.errors import SubfuseError
from subfuse.listen.whisper.checkpoint import Checkpoint

BROKEN = "\ufffd"  # What part of a character's bytes decodes to.
# Left alone, Whisper often writes without marks or capitals, and Mandarin in either script. It follows the text before.
PROMPTS = {"zh": "以下是普通话的句子。", "en": " Here is what they said, in full sentences."}


class Vocabulary:
    def __init__(self, checkpoint: Checkpoint) -> None:
        settings = checkpoint.generation
        try:
            self._tokenizer = Tokenizer.from_file(str(checkpoint.folder / "tokenizer.json"))
        except Exception as error:  # The library raises nothing more specific.
            raise SubfuseError(f"Could not read {checkpoint.folder / 'tokenizer.json'}: {error}") from error
        self._tokenizer.encode_special_tokens = True  # Text from a picture stays text, whatever it spells.
        self.end = self._special("endoftext")
        self.start = self._special("startoftranscript")
        self.first_time = self._special("notimestamps") + 1
        # Empty for a model that knows only English.
        self.languages = {name.strip("<|>"): token for name, token in (settings.get("lang_to_id") or {}).items()}
        self.forbidden = torch.zeros(checkpoint.config["vocab_size"], dtype=torch.bool, device=checkpoint.device)
        self.forbidden[settings.get("suppress_tokens") or []] = True
        self.forbidden[self.end + 1 : self.first_time] = True

    def opening(self, language: str, timed: bool) -> list[int]:
        """The tokens after which Whisper transcribes that language, in timed phrases or as plain text."""
        manner = self.first_time if timed else self._special("notimestamps")
        if not self.languages:
            return [self.start, manner]
        prompt = [self._special("startofprev"), *self.encode(PROMPTS[language])] if language in PROMPTS else []
        return [*prompt, self.start, self.languages[language], self._special("transcribe"), manner]

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(list(tokens))

    def _special(self, name: str) -> int:
        if (token := self._tokenizer.token_to_id(f"<|{name}|>")) is None:
            raise SubfuseError(f"The speech model's tokenizer is not Whisper's: it lacks <|{name}|>.")
        return token
