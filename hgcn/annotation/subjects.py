"""Finding a predicate's subject when it stands in another clause."""

from hgcn.annotation import lexicon
from hgcn.records.annotation import ROOT, Tree

_RELATIVE_PRONOUNS = frozenset({"that", "which", "who", "whom", "where", "when"})
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")


def find_subject(tree: Tree, predicate: int) -> int | None:
    """Follow coordination, control and modification up the tree to the understood subject."""
    if subjects := tree.children(predicate, *_SUBJECTS):
        return subjects[-1]
    parent = tree.parents[predicate]
    match tree.relations[predicate]:
        case "acl" | "relcl" if tree.children(predicate, "aux"):
            return None  # in "a way to win", the way does not win
        case "acl" | "relcl" | "amod":
            return parent
        case "xcomp" | "oprd" if tree.lemmas[parent] not in lexicon.SUBJECT_CONTROL:
            objects = tree.children(parent, "dobj")
            return objects[0] if objects else find_subject(tree, parent)
        case "xcomp" | "oprd" | "conj" | "advcl" | "acomp" | "attr" | "dobj":
            return find_subject(tree, parent)
        case "pcomp" | "pobj" | "prep" if tree.parents[parent] != ROOT:
            return find_subject(tree, tree.parents[parent])
    return None


def extraposed_clause(tree: Tree, copula: int) -> int | None:
    """The real subject of "it is hard to say": the clause, for "it" stands for nothing."""
    subjects = [tree.lemmas[word] for word in tree.children(copula, "nsubj")]
    if tree.lemmas[copula] not in ("be", "seem", "appear") or subjects != ["it"]:
        return None
    return next((word for word in tree.children(copula, "xcomp", "ccomp") if word > copula), None)


def is_passive(tree: Tree, verb: int) -> bool:
    if tree.children(verb, "auxpass", "nsubjpass", "csubjpass", "agent"):
        return True
    if tree.tags[verb] != "VBN" or tree.children(verb, "aux", "dobj"):
        return False
    if tree.relations[verb] == "conj":
        return is_passive(tree, tree.parents[verb])
    return tree.relations[verb] != "ROOT" or not tree.children(verb, "nsubj")


def resolve_relative(tree: Tree, word: int) -> int:
    """The noun that a relative pronoun stands for; any other word stands for itself."""
    if tree.lemmas[word] in _RELATIVE_PRONOUNS and tree.tags[word].startswith("W"):
        for ancestor in tree.path_to_root(word):
            if tree.relations[ancestor] == "relcl":
                return tree.parents[ancestor]
    return word
