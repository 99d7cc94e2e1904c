"""The default role labeller: Arg0, Arg1, Location and Time, read off the dependency tree."""

from collections.abc import Iterator

from hgcn.annotation import lexicon
from hgcn.annotation.subjects import extraposed_clause, find_subject, is_passive, resolve_relative
from hgcn.records.annotation import Argument, Role, Tree, once_per_tree

_PLACE_NAMES = frozenset({"GPE", "LOC", "FAC"})
_TIME_NAMES = frozenset({"DATE", "TIME"})
_PATIENT_PREPOSITIONS = frozenset({"of", "on", "to", "for", "about", "against"})


def label_roles(tree: Tree, predicates: list[int]) -> list[list[Argument]]:
    """The arguments of each predicate, be it a verb, a noun or an adjective."""
    return [_arguments(tree, predicate) for predicate in predicates]


@once_per_tree
def _arguments(tree: Tree, predicate: int) -> list[Argument]:
    if tree.relations[predicate] in ("aux", "auxpass"):
        return []
    # The tagger takes many a verb for a noun, where the parser still gives it a clause.
    if tree.tags[predicate].startswith("V") or tree.children(predicate, "nsubj", "dobj", "aux"):
        core = _verb_arguments(tree, predicate)
    elif tree.tags[predicate].startswith("J"):
        core = _adjective_arguments(tree, predicate)
    else:
        core = _noun_arguments(tree, predicate)
    roles: dict[int, Role] = {}
    for role, word in (*_circumstances(tree, predicate), *core):
        roles.setdefault(resolve_relative(tree, word), role)
    return [Argument(role, word) for word, role in roles.items() if word != predicate]


def _verb_arguments(tree: Tree, verb: int) -> Iterator[Argument]:
    lemma = tree.lemmas[verb]
    subject = find_subject(tree, verb)
    objects = _objects(tree, verb, subject)
    undergoes = (
        is_passive(tree, verb)
        or lemma in lexicon.THEME_SUBJECT
        or bool(tree.children(verb, "attr"))
        or (lemma in lexicon.THEME_SUBJECT_WITHOUT_OBJECT and not objects)
        or (lemma in lexicon.LINKING and not objects and not _is_deliberate(tree, verb))
    )
    if tree.children(verb, "expl"):
        yield from (Argument("arg1", word) for word in tree.children(verb, "attr"))
    if (clause := extraposed_clause(tree, verb)) is not None:
        yield Argument("arg1", clause)
    elif subject is not None:
        yield Argument("arg1" if undergoes else "arg0", subject)
    elif tree.relations[verb] == "relcl" and not objects:
        objects.append(tree.parents[verb])  # "a book to read"
    for agent in tree.children(verb, "agent"):
        yield from (Argument("arg0", word) for word in tree.children(agent, "pobj"))
    if not undergoes:
        yield from (Argument("arg1", word) for word in objects[:1])


def _is_deliberate(tree: Tree, verb: int) -> bool:
    modifiers = tree.children(verb, "prep", "prt", "advmod")
    return any(tree.lemmas[word] != "like" for word in modifiers) and not tree.children(
        verb, "acomp", "oprd"
    )


def _objects(tree: Tree, verb: int, subject: int | None) -> list[int]:
    """The candidates for Arg1 of an active verb, best first."""
    lemma = tree.lemmas[verb]
    nouns = tree.children(verb, "dobj")
    clauses = tree.children(verb, "xcomp") + tree.children(verb, "ccomp")[::-1]
    objects = clauses + nouns[::-1] if lemma in lexicon.RECIPIENT_OBJECT else nouns + clauses
    for preposition, word in _prepositional(tree, verb):
        if lemma in lexicon.ARG1_PREPOSITIONS.get(preposition, ()):
            objects.append(word)
    parent, relation = tree.parents[verb], tree.relations[verb]
    if relation == "relcl" and subject is not None and resolve_relative(tree, subject) != parent:
        objects.append(parent)  # "the book she wrote"
    if relation == "parataxis" and tree.children(verb, "nsubj"):
        objects.append(parent)  # "it will, she said, be fine"
    for conjunct in tree.children(verb, "conj"):
        # In "burst and flooded the town", nothing burst the town.
        if conjunct - verb <= 2 and lemma not in lexicon.THEME_SUBJECT_WITHOUT_OBJECT:
            objects += tree.children(conjunct, "dobj")  # "shot and killed him"
    return objects


def _adjective_arguments(tree: Tree, adjective: int) -> Iterator[Argument]:
    if tree.relations[adjective] == "acomp":
        copula = tree.parents[adjective]
        yield from _circumstances(tree, copula)
        if (clause := extraposed_clause(tree, copula)) is not None:
            yield Argument("arg1", clause)
            return
    if (subject := find_subject(tree, adjective)) is not None:
        yield Argument("arg1", subject)


def _noun_arguments(tree: Tree, noun: int) -> Iterator[Argument]:
    phrases = _prepositional(tree, noun)
    patients = [word for preposition, word in phrases if preposition in _PATIENT_PREPOSITIONS]
    patients += [word for word in tree.children(noun, "acl") if tree.children(word, "aux", "mark")]
    patients += tree.children(noun, "compound")[-1:]
    patients = [word for word in patients if not _is_time(tree, word)]
    agents = [word for preposition, word in phrases if preposition == "by"]
    agents += [word for word in tree.children(noun, "amod") if tree.ner_tags[word] == "NORP"]
    for possessor in tree.children(noun, "poss"):
        if tree.lemmas[noun] in lexicon.PATIENT_POSSESSOR:
            patients.insert(0, possessor)
        else:
            agents.append(possessor)
    parent = tree.parents[noun]
    has_light_verb = tree.relations[noun] == "dobj" and tree.lemmas[parent] in lexicon.LIGHT_VERBS
    if has_light_verb and (subject := find_subject(tree, parent)) is not None:
        agents.append(subject)
    yield from (Argument("arg0", word) for word in agents[:1])
    yield from (Argument("arg1", word) for word in patients[:1])


def _circumstances(tree: Tree, predicate: int) -> Iterator[Argument]:
    is_verb = tree.tags[predicate].startswith("V")
    # In "she is in Rome" the place is what is said of her, not where that holds.
    is_located = tree.lemmas[predicate] not in lexicon.PLACE_AS_ARGUMENT and (
        tree.lemmas[predicate] != "be" or bool(tree.children(predicate, "attr", "acomp"))
    )
    for preposition, word in _prepositional(tree, predicate):
        if preposition in lexicon.TIME_PREPOSITIONS or _is_time(tree, word):
            if preposition != "of" or not is_verb:
                yield Argument("time", word)
        elif is_located and _is_place(tree, predicate, preposition, word):
            yield Argument("location", word)
    # The parser often hangs a place on the object: "arrested the man in Paris".
    for noun in tree.children(predicate, "dobj"):
        for preposition, word in _prepositional(tree, noun):
            if preposition in lexicon.PLACE_PREPOSITIONS and tree.ner_tags[word] in _PLACE_NAMES:
                yield Argument("location", word)
    for word in tree.children(predicate, "advmod", "npadvmod", "neg"):
        if tree.lemmas[word] in lexicon.TIME_ADVERBS or _is_time(tree, word):
            yield Argument("time", word)
        elif tree.lemmas[word] in lexicon.PLACE_ADVERBS and is_located:
            yield Argument("location", word)
    for clause in tree.children(predicate, "advcl"):
        markers = tree.children(clause, "mark", "advmod")
        if any(tree.lemmas[marker] in lexicon.TIME_CONJUNCTIONS for marker in markers):
            yield Argument("time", clause)
    for word in tree.children(predicate, "compound", "nmod", "poss", "amod", "nummod"):
        if _is_time(tree, word):
            yield Argument("time", word)
        elif tree.ner_tags[word] in _PLACE_NAMES and tree.relations[word] != "poss":
            yield Argument("location", word)


def _prepositional(tree: Tree, word: int) -> list[tuple[str, int]]:
    """Each preposition under `word`, with its object."""
    return [
        (tree.lemmas[preposition], complement)
        for preposition in tree.children(word, "prep")
        for complement in tree.children(preposition, "pobj", "pcomp")
    ]


def _is_time(tree: Tree, word: int) -> bool:
    return tree.ner_tags[word] in _TIME_NAMES or tree.lemmas[word] in lexicon.TIME_NOUNS


def _is_place(tree: Tree, predicate: int, preposition: str, word: int) -> bool:
    if tree.lemmas[predicate] in lexicon.ARG1_PREPOSITIONS.get(preposition, ()):
        return False
    if preposition in ("on", "off", "over"):
        return tree.ner_tags[word] in _PLACE_NAMES
    return (
        preposition in lexicon.PLACE_PREPOSITIONS
        and tree.lemmas[word] not in lexicon.NOT_PLACES
        and not tree.tags[word].startswith("V")
    )
