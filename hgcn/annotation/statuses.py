"""Whether a sentence says that an event happened, that it did not, or only that it may."""

from hgcn.annotation.facts import OCCURRING
from hgcn.annotation.lexicon import LIGHT_VERBS, word_set
from hgcn.annotation.tenses import IMPLICATIVE, PLANNING, auxiliaries, shares_auxiliaries
from hgcn.records.annotation import ROOT, Tree
from hgcn.records.results import Status

_NOBODY = word_set("nobody none nothing neither")
_SUBJECTS = ("nsubj", "nsubjpass")
# What follows these did not happen, or is said not to have.
_DENYING = word_set("fail refuse decline unable neglect deny avoid prevent avert cancel")
_STOPPING = word_set("prevent stop bar ban block prohibit keep refrain")  # with "from"
_CONDITIONS = word_set("if unless whether lest")
_DOUBTING = word_set("allegedly possibly perhaps maybe probably potentially supposedly likely")
_NOT_YET = word_set(
    """possible potential proposed planned upcoming future alleged suspected forthcoming impending
    imminent prospective eventual any next"""
)
# A noun or a clause under these is wished for, feared or alleged.
_WISHING = word_set(
    """allege anticipate consider demand fear hope plan predict propose recommend request risk seek
    suspect threaten urge want expect await promise insist"""
)
_WISHING_WITH = {
    "for": word_set("call push hope plan prepare wait ask press proposal request demand"),
    "of": word_set(
        """accuse suspect suspicion risk threat possibility chance fear danger hope allegation
        prospect capable"""
    ),
    "with": word_set("charge threaten"),
    "at": word_set("aim"),
    "to": word_set("commit commitment"),
}
# An event noun has the status of these, as their subject or object.
_CARRYING = OCCURRING | LIGHT_VERBS | word_set("be hold cause result lead report launch carry")


def status_of(tree: Tree, word: int) -> Status:
    is_clause = tree.tags[word].startswith("V") or tree.children(word, "aux", *_SUBJECTS)
    if tree.relations[word] == "amod":
        return "happened"
    if is_clause:
        return _of_verb(tree, word)
    if tree.relations[word] in ("acomp", "oprd"):
        return "negated" if tree.children(word, "neg") else _of_verb(tree, tree.parents[word])
    return _of_noun(tree, word)


def _of_verb(tree: Tree, verb: int) -> Status:
    helpers = [
        tree.words[word].lower()
        for word in auxiliaries(tree, verb)
        if tree.tags[word] in ("MD", "TO")
    ]
    markers = {tree.lemmas[word] for word in tree.children(verb, "mark", "advmod")}
    if markers & _CONDITIONS or _is_question(tree, verb):
        return "possible"
    if _is_negated(tree, verb):
        return "possible" if {"may", "might", "should", "must", "to"} & set(helpers) else "negated"
    if markers & _DOUBTING or set(helpers) - {"to"}:
        return "possible"
    if shares_auxiliaries(tree, verb):
        return _of_verb(tree, tree.parents[verb])
    return _of_infinitive(tree, verb) if helpers else _under(tree, verb)


def _is_negated(tree: Tree, verb: int) -> bool:
    for word in tree.children(verb, "neg"):
        # "Not only fled", and "did not leave until noon", both say that it happened.
        is_late = any(
            tree.lemmas[w] == "until"
            for c in tree.children(verb)
            for w in (c, *tree.children(c, "mark"))
        )
        if tree.lemmas[word + 1 : word + 2] not in (["only"], ["just"]) and not (
            is_late
            and tree.tags[verb] != "VBG"
            and not any(tree.tags[w] == "MD" for w in tree.children(verb))
        ):
            return True
    if any(
        tree.lemmas[word] in ("neither", "nor") for word in tree.children(verb, "preconj", "cc")
    ):
        return True
    return any(_is_none(tree, word) for word in tree.children(verb, *_SUBJECTS, "dobj"))


def _is_none(tree: Tree, noun: int) -> bool:
    determiners = [tree.lemmas[word] for word in tree.children(noun, "det", "preconj")]
    return tree.lemmas[noun] in _NOBODY or "no" in determiners or "neither" in determiners


def _is_question(tree: Tree, verb: int) -> bool:
    """One that asks whether, as "why did he go?" takes it for granted."""
    asks = tree.parents[verb] == ROOT and "?" in tree.words[-2:]
    return asks and not any(tree.tags[word].startswith("W") for word in range(verb))


def _of_infinitive(tree: Tree, verb: int) -> Status:
    if (parent := tree.parents[verb]) == ROOT:
        return "possible"
    lemma = tree.lemmas[parent]
    if tree.relations[verb] == "conj":
        return status_of(tree, parent)
    if (
        lemma in _DENYING
        or lemma in ("failure", "refusal", "inability")
        or tree.lemmas[verb - 2] == "yet"
    ):
        return _opposite(status_of(tree, parent))
    is_ranked = any(
        tree.lemmas[word] in IMPLICATIVE or tree.tags[word] == "JJS"
        for word in tree.children(parent, "amod")
    )  # "the first woman to win"
    if is_ranked and tree.relations[verb] == "relcl":
        return "happened"
    if lemma in IMPLICATIVE and tree.words[parent] != "going" and tree.relations[verb] != "advcl":
        return status_of(tree, parent)
    if lemma == "have" and tree.tags[parent] == "VBD":
        return status_of(tree, parent)
    return "possible"


def _opposite(status: Status) -> Status:
    return "negated" if status == "happened" else "possible"


def _under(tree: Tree, word: int) -> Status:
    """The status that the word above gives to a noun or a clause."""
    parent, relation = tree.parents[word], tree.relations[word]
    lemma = tree.lemmas[parent]
    if relation in ("pobj", "pcomp"):
        governor = tree.parents[parent]
        if lemma == "without" or tree.lemmas[parent - 1 : parent + 1] == ["instead", "of"]:
            return "negated"
        if lemma == "from" and tree.lemmas[governor] in _STOPPING:
            return _opposite(status_of(tree, governor))
        if tree.lemmas[governor] in _WISHING_WITH.get(lemma, ()):
            return "possible"
    elif relation in ("dobj", "xcomp", "ccomp") and word > parent:
        if lemma in _DENYING and (
            relation != "dobj" or lemma not in ("deny", "refuse", "decline", "fail")
        ):
            return _opposite(status_of(tree, parent))
        if lemma in _WISHING and not (lemma == "insist" and tree.tags[word] != "VB"):
            return "possible"
        if (
            tree.tags[word] in ("VB", "VBG")
            and lemma in IMPLICATIVE
            and not tree.children(word, "aux")
        ):
            return status_of(tree, parent)
    elif relation == "conj" and not tree.children(word, *_SUBJECTS):
        return status_of(tree, parent) if tree.tags[word][0] == "N" else _under(tree, parent)
    return "happened"


def _of_noun(tree: Tree, noun: int) -> Status:
    if _is_none(tree, noun):
        return "negated"
    parent, relation = tree.parents[noun], tree.relations[noun]
    is_indefinite = not any(
        tree.lemmas[w] in ("the", "this", "that") or tree.relations[w] == "poss"
        for w in tree.children(noun, "det", "poss")
    )
    if (
        relation in ("nsubj", "nsubjpass")
        and tree.lemmas[parent] in PLANNING - {"set", "aim", "hope", "intend"}
        and not tree.children(parent, "xcomp", "dobj")
    ):
        return "possible"
    is_carried = (relation in ("dobj", "attr") and is_indefinite) or (
        relation in _SUBJECTS
        and (
            tree.lemmas[parent] in ("begin", "start", "happen", "occur", "hold")
            or tree.lemmas[parent : parent + 2] == ["take", "place"]
        )
    )
    if (
        is_carried
        and tree.lemmas[parent] in _CARRYING
        and (status := _of_verb(tree, parent)) != "happened"
    ):
        return status
    if (status := _under(tree, noun)) != "happened":
        return status
    modifiers = {tree.words[word].lower() for word in tree.children(noun, "amod", "det")}
    return "possible" if modifiers & _NOT_YET else "happened"
