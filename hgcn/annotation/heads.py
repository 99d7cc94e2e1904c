"""The word that stands for a mention."""

from collections.abc import Sequence

from hgcn.annotation.records import Tree

_FUNCTION_TAGS = frozenset({"DT", "IN", "TO", "RP", "CC", "POS", "HYPH", "MD"})


def head_word(tree: Tree, words: Sequence[int]) -> int:
    """The content word nearest the root, and the last of several, as English puts heads last."""

    def rank(word: int) -> tuple[bool, bool, int, int]:
        is_symbol = not any(character.isalnum() for character in tree.words[word])
        return is_symbol, tree.tags[word] in _FUNCTION_TAGS, len(tree.path_to_root(word)), -word

    return min(words, key=rank)
