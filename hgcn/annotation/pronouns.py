"""English pronouns, in lower case."""

from hgcn.annotation.lexicon import word_set

HE = word_set("he him his himself")
SHE = word_set("she her hers herself")
I = word_set("i me my mine myself")  # noqa: E741
WE = word_set("we us our ours ourselves")
YOU = word_set("you your yours yourself")
IT = word_set("it its itself this that")
THEY = word_set("they them their theirs themselves")
RELATIVE = word_set("who whom whose which")
OF_ONE_PERSON = HE | SHE | I
PRONOUNS = OF_ONE_PERSON | WE | YOU | IT | THEY | RELATIVE
PRONOUN_GENDER = dict.fromkeys(HE, "he") | dict.fromkeys(SHE, "she")


def as_pronoun(word: str, tag: str) -> str:
    """In lower case, or empty if it is none, as "US" and "a mine" are not."""
    lower = word.lower()
    return lower if lower in PRONOUNS and not tag.startswith("NN") else ""
