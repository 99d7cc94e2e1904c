import json

import pytest

import hgcn
from tests.store.support import (
    article,
    changes,
    cluster,
    dump,
    ids,
    mention,
    partition,
    stories,
    told,
)


@pytest.fixture
def store(store):
    store.add(told("t", a="Ann jumped and Bob waved.", b="Later Ann leaped, as Cy waved."))
    return store


def test_two_events_stay_one_until_that_is_undone(store, rules):
    before, rules.read = partition(ids(store)), []
    jumped, leaped = cluster(store, "a", "jumped"), cluster(store, "b", "leaped")
    run = store.same(leaped, jumped, note="one jump")
    assert changes(store, run, "event") == {("merged", leaped, jumped), ("grown", jumped, None)}
    assert not rules.read
    store.add(told("t", c="So Di leaped."))
    assert {cluster(store, d, "leaped") for d in "bc"} == {cluster(store, "a", "jumped")}
    [correction] = store.corrections()
    assert (correction.decision, correction.kind, correction.note) == ("same", "event", "one jump")
    store.remove("c")
    run = store.undo(correction.number)
    assert (partition(ids(store)), store.corrections()) == (before, [])
    [(change, new, parent)] = changes(store, run, "event")
    assert (change, parent) == ("split", jumped)
    assert new != leaped


def test_a_mention_leaves_its_cluster_for_good(store):
    store.different(mention(store, "b", "waved"), waved := cluster(store, "a", "waved"))
    alone = cluster(store, "b", "waved")
    store.add(told("t", c="So Di waved.", b="Update. Later Ann leaped, as Cy waved."))
    assert [cluster(store, d, "waved") for d in "abc"] == [waved, alone, waved]
    assert alone != waved
    assert store.corrections()[0].a == "b:32-37 (waved)"


def test_a_mention_moves_alone_and_the_roles_follow(store):
    bob = cluster(store, "a", "Bob")
    store.same(bob, "a:0-3")
    assert cluster(store, "a", "Ann") == bob != cluster(store, "b", "Ann")
    assert store.result().clusters[cluster(store, "a", "jumped")].roles == {"arg0": [bob]}


def test_a_namesake_leaves_with_all_its_mentions_in_its_story(store):
    store.add(told("x", x="Ann_Okafor voted.") + told("y", y="Ann_Okafor and Ann_Okafor sang."))
    assert cluster(store, "x", "Ann_Okafor") == cluster(store, "y", "Ann_Okafor")
    store.different("y:0-10", "x:0-10")
    store.add(told("y", z="Then Ann_Okafor bowed."))
    found = [cluster(store, d, "Ann_Okafor", n) for d, n in (("y", 0), ("y", 1), ("z", 0))]
    assert len(set(found)) == 1
    assert found[0] != cluster(store, "x", "Ann_Okafor")


def test_a_later_decision_on_a_mention_refines_one_on_its_cluster(store):
    store.same(cluster(store, "a", "Ann"), cluster(store, "a", "Bob"))
    store.different("b:6-9", cluster(store, "a", "Bob"))
    assert cluster(store, "a", "Ann") == cluster(store, "a", "Bob") != cluster(store, "b", "Ann")


def test_two_stories_become_one_and_two_again(store):
    store.add(told("u", c="Ann waved too."))
    run = store.same("u", "t")
    assert changes(store, run, "story") == {("merged", "u", "t"), ("grown", "t", None)}
    store.add(told("u", d="And Ann bowed."))
    assert stories(store) == {"t": set("abcd")}
    assert len({cluster(store, d, "Ann") for d in "abcd"}) == 1
    store.undo(1)
    assert stories(store) == {"t": set("ab"), "u": set("cd")}
    assert cluster(store, "a", "Ann") != cluster(store, "c", "Ann")


def test_a_document_leaves_its_story_with_its_copy_and_no_newcomer_rejoins_them(store):
    store.add(article(f"flood-{name}") for name in ("herald", "courier", "reprint"))
    [copy] = (d for d in store.result().documents if d.copy_of)
    [other] = stories(store)[copy.story] - {copy.id, copy.copy_of}
    store.different(copy.copy_of, copy.story)
    store.add([article("flood-wire")])
    story_of = {d.id: d.story for d in store.result().documents}
    assert story_of[copy.id] == story_of[copy.copy_of] != story_of[other]
    store.undo(1)
    assert len(stories(store)) == 2


def test_a_document_moves_between_given_topics_which_stay_apart(store):
    store.add(told("u", c="Di sailed."))
    store.same("a", "u")
    store.add(told("t", d="Ed rowed.") + told("u", e="Flo rowed away."))
    assert stories(store) == {"t": set("bd"), "u": set("ace")}


def test_a_decision_on_removed_words_lapses(store):
    store.same("a:15-18", "b:21-23")
    store.add(told("t", a="Ann jumped and Rob waved."))
    assert cluster(store, "a", "Rob") != cluster(store, "b", "Cy")
    assert store.corrections()[0].a is None


@pytest.mark.parametrize("step", [1, -1])
def test_the_order_of_a_files_lines_does_not_matter(store, step):
    ann, bob = cluster(store, "a", "Ann"), cluster(store, "a", "Bob")
    lines = [
        {"decision": "different", "a": "b:6-9", "b": ann},
        {"decision": "same", "a": ann, "b": bob},
    ]
    store.correct(lines[::step])
    assert cluster(store, "a", "Ann") == cluster(store, "a", "Bob") != cluster(store, "b", "Ann")


@pytest.mark.parametrize("form", ["lines", "array"])
def test_a_file_of_corrections_counts_once(store, tmp_path, form):
    waved = {"document": "b", "start": 24, "end": 29, "kind": "event"}
    lines = [
        {"decision": "different", "a": waved, "b": waved | {"whole": True}},
        {"decision": "same", "a": {"id": cluster(store, "a", "Bob")}, "b": "b:21-23"},
    ]
    text = json.dumps(lines, indent=1) if form == "array" else "\r\n".join(map(json.dumps, lines))
    (file := tmp_path / "corrections.json").write_text(text, encoding="utf-8-sig")
    assert store.correct(file).counts["correction", "new"] == 2
    assert store.correct(file).number is None
    assert cluster(store, "a", "waved") != cluster(store, "b", "waved")
    assert cluster(store, "a", "Bob") == cluster(store, "b", "Cy")


@pytest.mark.parametrize(
    ("a", "b", "message"),
    [
        ("a:15-18", "b:21-23", "contradicts correction 1"),
        ("a:0-3", "a:4-10", "one kind, got entity and event"),
        ("a:11-14", "a:0-3", "no event or entity is mentioned at a:11-14"),
        ("v999", "a", "no story, event, entity or document has the id 'v999'"),
        ("z:0-3", "a:0-3", "no document has the id 'z'"),
        ("a:0-3", "a:1-2", "differ from itself"),
        ("story:t", "story:t", "both are t; name a document"),
        ("t", "a", "write story:t or document:t"),
        ({"document": "a", "start": 0}, "a", "both `start` and `end`"),
    ],
)
def test_a_bad_decision_is_named_and_changes_nothing(store, path, a, b, message):
    store.add(told("u", t="Di sailed."))
    store.same("a:15-18", "b:21-23")
    before = dump(path)
    with pytest.raises(hgcn.InputError, match=message):
        store.different(a, b)
    assert dump(path) == before
