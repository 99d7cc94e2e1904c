"""Telling text that is not English, on which the models would give rubbish."""

import re
from functools import cache
from typing import Any

_SAMPLES, _SAMPLE_LENGTH = 6, 500  # characters
_ADDRESS = re.compile(r"(?<![!-~])[!-~]*[/@#][!-~]*")
_PAST_LATIN, _LATIN_SHARE = "\u0370", 0.5
_FEWEST_WORDS, _LONGEST_HEADLINE = 3, 25
_WORD = re.compile(r"[^\W\d_]+")
# Frequent in English, and words of hardly any other language.
_ENGLISH = frozenset(
    "the and that with from this were have been said which their they after would his".split()
)
_ENGLISH_SHARE = 0.06
_MARGIN = 15  # in log odds against English


def other_language(text: str) -> str | None:
    """Its ISO 639 code, only on clear evidence. Names are none, as they come from anywhere."""
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    sample = " ".join(text[at : at + _SAMPLE_LENGTH] for at in range(0, len(text), step))
    words = _WORD.findall(_ADDRESS.sub(" ", sample))
    if sum(word.lower() in _ENGLISH for word in words) >= _ENGLISH_SHARE * len(words):
        return None  # most English is settled here, and the model never loads
    # The model counts bytes, so one name in another script would outweigh a sentence.
    latin = [word for word in words if word[0] < _PAST_LATIN]
    if len("".join(latin)) < _LATIN_SHARE * len("".join(words)):
        common = [word for word in words if max(word) >= _PAST_LATIN]
    else:
        is_shouted = sample.isupper() and len(latin) > _LONGEST_HEADLINE
        common = [word for word in latin if is_shouted or (word[1:] and word[0].islower())]
        if len(common) < _FEWEST_WORDS:
            return None
    ranked = _identifier().rank(" ".join(common).lower())
    language, score = ranked[0]
    margin = _MARGIN * (3 if sample.islower() else 1)  # then its names are among the words
    # Nigerian Pidgin looks like headlines, and zxx is no language at all.
    is_other = language not in ("pcm", "zxx") and score - dict(ranked)["en"] > margin
    return language if is_other else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # half a second to load

    return LanguageIdentifier.from_model_file(MODEL_FILE)
