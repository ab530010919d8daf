"""Whisper's tokens."""

from collections.abc import Sequence

import torch
from tokenizers import Tokenizer

from subfuse.errors import SubfuseError
from subfuse.listen.whisper.checkpoint import Checkpoint

# Left alone, Whisper writes Mandarin in either script and often without marks. It follows the text before it.
PROMPTS = {"zh": "以下是普通话的句子，请写下来。"}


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
        # Empty for a model that knows only English.
        self.languages = {name.strip("<|>"): token for name, token in (settings.get("lang_to_id") or {}).items()}
        self.forbidden = torch.zeros(checkpoint.config["vocab_size"], dtype=torch.bool, device=checkpoint.device)
        self.forbidden[settings.get("suppress_tokens") or []] = True
        self.forbidden[self.end + 1 :] = True

    def opening(self, language: str) -> list[int]:
        """The tokens after which Whisper transcribes that language."""
        if not self.languages:
            return [self.start, self._special("notimestamps")]
        prompt = [self._special("startofprev"), *self.encode(PROMPTS[language])] if language in PROMPTS else []
        task = [self.languages[language], self._special("transcribe"), self._special("notimestamps")]
        return [*prompt, self.start, *task]

    def encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(list(tokens))

    def _special(self, name: str) -> int:
        return self._tokenizer.token_to_id(f"<|{name}|>")
