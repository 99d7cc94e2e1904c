"""Whether a sentence says that an event happened, that it did not, or only that it may."""

from hgcn.annotation.facts import OCCURRING
from hgcn.annotation.lexicon import LIGHT_VERBS, word_set
from hgcn.annotation.tenses import IMPLICATIVE, auxiliaries, shares_auxiliaries
from hgcn.records.annotation import ROOT, Tree
from hgcn.records.results import Status

_NOBODY = word_set("nobody none nothing neither")
_SUBJECTS = ("nsubj", "nsubjpass")
# What follows these did not happen, or is said not to have.
_AVERTING = word_set("avoid prevent avert cancel")
_DENYING = _AVERTING | word_set(
    "fail failure refuse refusal decline unable inability impossible neglect deny"
)
_STOPPING = word_set("prevent stop bar ban block prohibit keep refrain")  # with "from"
_CONDITIONS = word_set("if unless whether lest")
_DOUBTING = word_set("allegedly possibly perhaps maybe probably potentially supposedly likely")
_PERCEIVING = word_set("see hear tell feel imagine understand remember confirm report reveal")
_SOFTENED = word_set("like love prefer think say argue guess imagine suggest recommend urge")
_HABITUAL = word_set("often sometimes always usually regularly frequently occasionally")
_NOT_YET = word_set(
    """possible potential proposed planned upcoming future alleged forthcoming impending
    imminent prospective eventual any next"""
)
# A noun or a clause under these is wished for, feared or alleged.
_WISHING = word_set(
    """allege anticipate consider demand fear hope plan predict propose recommend request risk seek
    suspect threaten urge want expect await promise"""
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
# An event noun has the status of the first as their subject, and of the second as their object.
_TAKING_PLACE = word_set("begin start happen occur hold")
_CARRYING = OCCURRING | LIGHT_VERBS | word_set("be hold cause report launch carry")


def status_of(tree: Tree, word: int) -> Status:
    if tree.relations[word] == "amod":
        return "happened"
    if tree.tags[word].startswith("V") or tree.children(word, "aux", *_SUBJECTS):
        return _of_verb(tree, word)
    if tree.relations[word] in ("acomp", "oprd"):
        return "negated" if tree.children(word, "neg") else _of_verb(tree, tree.parents[word])
    return _of_noun(tree, word)


def _of_verb(tree: Tree, verb: int) -> Status:
    helpers = [word for word in auxiliaries(tree, verb) if tree.tags[word] in ("MD", "TO")]
    modals = {tree.words[word].lower() for word in helpers} - {"to"}
    markers = _lemmas(tree, verb, "mark", "advmod")
    if markers & _CONDITIONS or _is_question(tree, verb):
        return "possible"
    if _is_negated(tree, verb, has_modal=bool(modals)):
        if helpers and not modals:  # "seems not to have left", against "hopes not to leave"
            return _opposite(_of_infinitive(tree, verb))
        return "possible" if modals & {"may", "might", "should", "must"} else "negated"
    if markers & _DOUBTING:
        return "possible"
    if modals:
        return "happened" if _is_factual(tree, verb, modals) else "possible"
    if shares_auxiliaries(tree, verb):
        return _of_verb(tree, tree.parents[verb])
    return _of_infinitive(tree, verb) if helpers else _under(tree, verb)


def _is_factual(tree: Tree, verb: int, modals: set[str]) -> bool:
    """Whether a modal only softens ("I would like"), or tells of a habit ("he would drink")."""
    if modals == {"can"}:
        return tree.lemmas[verb] in _PERCEIVING
    if not modals <= {"would", "'d", "’d"} or _CONDITIONS.intersection(tree.lemmas):
        return False
    clauses = (word for word in tree.children(verb, "advcl") if tree.tags[word] == "VBD")
    is_habit = any(_lemmas(tree, word, "advmod") & {"when", "whenever"} for word in clauses)
    is_habit = is_habit or bool(_lemmas(tree, verb, "advmod") & _HABITUAL)
    return (is_habit and tree.relations[verb] != "ccomp") or tree.lemmas[verb] in _SOFTENED


def _is_negated(tree: Tree, verb: int, *, has_modal: bool) -> bool:
    for word in tree.children(verb, "neg"):
        # "Not only fled" and "did not leave until noon" both say that it happened.
        clauses = (_lemmas(tree, clause, "mark") for clause in tree.children(verb, "advcl"))
        is_late = "until" in _lemmas(tree, verb, "prep").union(*clauses) and not has_modal
        if not is_late and tree.lemmas[word + 1 : word + 2] not in (["only"], ["just"]):
            return True
    return bool(_lemmas(tree, verb, "preconj", "cc") & {"neither", "nor"}) or any(
        _is_none(tree, word) for word in tree.children(verb, *_SUBJECTS, "dobj")
    )


def _is_none(tree: Tree, noun: int) -> bool:
    determiners = _lemmas(tree, noun, "det", "preconj")
    return tree.lemmas[noun] in _NOBODY or "no" in determiners or "neither" in determiners


def _is_question(tree: Tree, verb: int) -> bool:
    """One that asks whether, as "why did he go?" takes it for granted."""
    asks = tree.parents[verb] == ROOT and "?" in tree.words[-2:]
    first = min([verb, *tree.children(verb, "aux", "auxpass")])
    is_inverted = all(first < subject for subject in tree.children(verb, *_SUBJECTS))
    return asks and is_inverted and not any(tag.startswith("W") for tag in tree.tags[:verb])


def _of_infinitive(tree: Tree, verb: int) -> Status:
    """An aim or a wish, unless the word above says how it turned out."""
    if (parent := tree.parents[verb]) == ROOT:
        return "possible"
    lemma, relation = tree.lemmas[parent], tree.relations[verb]
    if lemma in _DENYING or "yet" in tree.lemmas[max(verb - 3, 0) : verb]:
        return _opposite(status_of(tree, parent))
    if relation == "relcl" and _lemmas(tree, parent, "amod") & IMPLICATIVE:
        return "happened"  # "the first woman to win"
    is_implied = lemma in IMPLICATIVE and tree.words[parent] != "going" and relation != "advcl"
    if is_implied or relation == "conj" or tree.words[parent] == "had":
        return status_of(tree, parent)
    if lemma in ("decide", "choose") and "why" in tree.lemmas[:parent]:
        return "happened"  # the question takes it for granted
    is_ruled_out = lemma in ("allow", "permit") and status_of(tree, parent) == "negated"
    return "negated" if is_ruled_out else "possible"


def _opposite(status: Status) -> Status:
    return "negated" if status == "happened" else "possible"


def _under(tree: Tree, word: int) -> Status:
    """The status that the word above gives to a noun or a clause."""
    parent, relation = tree.parents[word], tree.relations[word]
    if relation in ("pobj", "pcomp"):
        return _after_preposition(tree, parent)
    if relation == "conj" and not tree.children(word, *_SUBJECTS):
        return status_of(tree, parent) if tree.tags[word][0] == "N" else _under(tree, parent)
    if relation not in ("dobj", "xcomp", "ccomp") or word < parent:
        return "happened"
    lemma, tag = tree.lemmas[parent], tree.tags[word]
    if lemma in (_AVERTING if relation == "dobj" else _DENYING):
        return _opposite(status_of(tree, parent))
    if lemma in _WISHING or (tag == "VB" and lemma in ("let", "insist")):
        return "possible"
    is_implied = lemma in IMPLICATIVE and tag in ("VB", "VBG") and not tree.children(word, "aux")
    return status_of(tree, parent) if is_implied else "happened"


def _after_preposition(tree: Tree, preposition: int) -> Status:
    lemma, governor = tree.lemmas[preposition], tree.parents[preposition]
    before = tree.lemmas[preposition - 1]
    if lemma == "without" or (before, lemma) == ("instead", "of"):
        return "possible" if before == "or" else "negated"  # "with or without a deal"
    if governor == ROOT:
        return "happened"
    if lemma == "from" and tree.lemmas[governor] in _STOPPING:
        return _opposite(status_of(tree, governor))
    return "possible" if tree.lemmas[governor] in _WISHING_WITH.get(lemma, ()) else "happened"


def _of_noun(tree: Tree, noun: int) -> Status:
    if _is_none(tree, noun):
        return "negated"
    if (status := _carried(tree, noun)) != "happened":
        return status
    modifiers = {tree.words[word].lower() for word in tree.children(noun, "amod", "det")}
    return "possible" if modifiers & _NOT_YET else "happened"


def _carried(tree: Tree, noun: int) -> Status:
    """From its verb: "the vote will take place", "did not make an arrest"."""
    verb = tree.parents[noun]
    lemma = tree.lemmas[verb]
    if tree.relations[noun] in _SUBJECTS:
        if lemma in ("schedule", "expect", "plan", "slate") and not tree.children(verb, "xcomp"):
            return "possible"
        is_carried = lemma in _TAKING_PLACE or tree.lemmas[verb : verb + 2] == ["take", "place"]
    else:
        is_known = tree.children(noun, "poss") or _lemmas(tree, noun, "det") & {"the", "this"}
        is_carried = (
            tree.relations[noun] in ("dobj", "attr") and lemma in _CARRYING and not is_known
        )
    return _of_verb(tree, verb) if is_carried else _under(tree, noun)


def _lemmas(tree: Tree, word: int, *relations: str) -> set[str]:
    return {tree.lemmas[child] for child in tree.children(word, *relations)}
