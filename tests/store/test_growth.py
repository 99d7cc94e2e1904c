"""Adding, replacing and removing documents: what is read, and what becomes of the ids."""

import random
import sqlite3

import pytest

import hgcn
from tests.store.support import (
    Rules,
    article,
    changes,
    cluster,
    dump,
    ids,
    opened,
    partition,
    stories,
    told,
)
from tests.support import ARTICLES

ALL = [article(path.stem) for path in sorted(ARTICLES.iterdir())]
FLOOD = {"flood-courier", "flood-herald", "flood-reprint", "flood-wire"}
FOOTER = (
    "\nThe Valley Courier has been owned by its readers since 1901.\nLetters are Shortened by us."
)


def test_adding_reads_only_the_story_that_it_touches(store, rules):
    store.add([a for a in ALL if a["id"] != "merger-markets"])
    before, rules.segmented, rules.read = ids(store), [], []
    [merger] = (id for id, held in stories(store).items() if held == {"merger-ledger"})
    run = store.add([article("merger-markets")])
    assert rules.segmented == ["merger-markets"]
    assert [(chunk.story, len(chunk.passages)) for chunk in rules.read] == [(merger, 2)]
    assert before.items() <= ids(store).items()
    assert changes(store, run, "story", "document") == {
        ("grown", merger, None),
        ("new", "merger-markets", None),
    }
    assert ("grown", cluster(store, "merger-ledger", "Altavia"), None) in changes(
        store, run, "entity"
    )


def test_adding_again_changes_nothing(store, rules, path):
    texts = [*ALL[:3], "A Ferry docked.", "A Ferry docked."]
    store.add(texts)
    before, rules.segmented = dump(path), []
    assert store.add(texts[::-1]).number is None
    assert (dump(path), rules.segmented, len(store.result().documents)) == (before, [], 4)


def test_texts_with_no_id_never_replace_each_other(store):
    store.add(["A Ferry docked."])
    store.add(["A Comet appeared."])
    assert [d.text for d in store.result().documents] == ["A Ferry docked.", "A Comet appeared."]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_batches_give_what_one_run_gives(size):
    order = random.Random(size).sample(ALL, len(ALL))
    with opened() as whole, opened() as store:
        whole.add(ALL)
        for start in range(0, len(order), size):
            store.add(order[start : start + size])
        assert FLOOD in stories(store).values()
        assert partition(ids(store)) == partition(ids(whole))
        assert sum(d.copy_of is not None for d in store.result().documents) == 1


def test_a_run_that_is_larger_than_a_batch(monkeypatch):
    with opened() as whole, opened() as one, opened() as other:
        whole.add(ALL)
        monkeypatch.setattr("hgcn.inference.store.placing.BATCH_WORDS", 1500)
        monkeypatch.setattr("hgcn.inference.driver.LINKED_WORDS", 50)
        one.add(ALL)
        other.add(ALL[::-1])
        assert partition(ids(one)) == partition(ids(other)) == partition(ids(whole))


def test_a_changed_text_keeps_the_ids_of_the_words_that_stay(store):
    store.add(told("t", a="Ann jumped. Bob waved."))
    ann, jumped, bob = (cluster(store, "a", word) for word in ("Ann", "jumped", "Bob"))
    run = store.add(told("t", a="Update: at noon, Ann jumped."))
    assert (cluster(store, "a", "Ann"), cluster(store, "a", "jumped")) == (ann, jumped)
    assert {("replaced", "a", None), ("removed", bob, None)} <= changes(
        store, run, "document", "entity"
    )


def test_a_changed_field_needs_no_reading(store, rules):
    store.add([article("comet")])
    before, rules.read = ids(store), []
    store.add([article("comet", source="The Herald", date="2024-03-04")])
    [document] = store.result().documents
    assert (document.given.outlet, str(document.day)) == ("The Herald", "2024-03-04")
    assert (ids(store), rules.read) == (before, [])


def test_a_removed_text_is_nowhere_in_the_files(store, path):
    secret = {"id": "s", "topic": "t", "title": "Zyxwort", "text": "Zyxwort whispered to Ann."}
    store.add([secret, *told("t", a="Ann waved.")])
    store.different("s:21-24", "a:0-3")
    store.remove("s")
    assert all(b"zyxwo" not in file.read_bytes().lower() for file in path.parent.iterdir())
    assert {c.name for c in store.result().clusters.values()} == {"Ann", "Ann waved"}
    store.remove(["a"])
    rows = {line.split('"')[1] for line in dump(path) if line.startswith("INSERT")}
    assert rows == {"settings", "changes", "corrections", "sqlite_sequence"}


def test_no_id_is_given_twice(store):
    store.add([article("comet")])
    first = {*ids(store).values(), *stories(store)}
    store.remove("comet")
    store.add([article("comet")])
    assert first.isdisjoint({*ids(store).values(), *stories(store)})


def test_a_copy_takes_the_place_of_its_removed_original(store):
    store.add(ALL)
    [copy] = (d for d in store.result().documents if d.copy_of)
    store.remove(copy.copy_of)
    after = store.result().document(copy.id)
    assert (after.copy_of, after.story) == (None, copy.story)
    assert [m.cluster for m in after.mentions] == [m.cluster for m in copy.mentions]


def test_a_footer_is_known_from_earlier_runs_whose_stories_are_not_read_again(store, rules):
    for name in ("comet", "budget", "museum"):
        rules.read = []
        store.add([{"id": name, "text": article(name)["text"] + FOOTER}])
        assert len(rules.read) == 1
    assert len(stories(store)) == 3
    assert "Shortened" not in [m.text for m in store.result().document("museum").mentions]


def test_a_large_story_keeps_its_chunks(store, rules, monkeypatch):
    monkeypatch.setattr("hgcn.inference.chunks.CHUNK_WORDS", 12)
    monkeypatch.setattr("hgcn.inference.store.reading._REREAD_WORDS", 0)
    store.add(told("t", **{name: f"Ann greeted {name} on a quay." for name in "BCDEFG"}))
    rules.read = []
    store.add(told("t", new="Ann greeted nobody."))
    assert [len(chunk.passages) for chunk in rules.read] == [1]
    assert store.result().clusters[cluster(store, "new", "Ann")].sources == 7


def test_a_name_is_followed_across_runs_and_renames_the_events_of_old_stories(store, rules):
    store.add(told("one", a="Okafor resigned."))
    okafor, resigned = cluster(store, "a", "Okafor"), cluster(store, "a", "resigned")
    store.add(told("two", b="Ann_Okafor voted."))
    assert cluster(store, "b", "Ann_Okafor") != cluster(store, "a", "Okafor")
    rules.read = []
    run = store.add(told("three", c="Ann_Okafor sailed."))
    [person] = store.result().entities
    assert (person.id, person.name, person.sources, len(rules.read)) == (okafor, "Ann Okafor", 3, 1)
    event = store.result().clusters[resigned]
    assert (event.name, event.roles) == ("Ann Okafor resigned", {"arg0": [okafor]})
    [(_, gone, survivor)] = (c for c in changes(store, run, "entity") if c[0] == "merged")
    with store.view() as view:
        assert view.current(gone) == survivor == okafor
        assert {story.id for story in view.stories_of(okafor)} == {"one", "two", "three"}


def test_a_topic_is_its_storys_id_and_ours_avoid_it(store):
    store.add([article("flood-herald"), article("comet", topic="story-2")])
    store.add([article("flood-courier", topic="dam"), article("budget")])
    assert stories(store) == {
        "story-2": {"comet"},
        "story-1": {"flood-herald"},
        "dam": {"flood-courier"},
        "story-3": {"budget"},
    }
    run = store.add([article("flood-wire")], join_topics=True)
    assert stories(store)["dam"] == FLOOD - {"flood-reprint"}
    assert ("merged", "story-1", "dam") in changes(store, run, "story")


def test_min_confidence_holds_until_another_is_given(store, rules):
    store.add(told("t", a="Unsure waved."), min_confidence=0.5)
    store.add(told("t", b="Then came Unsure."))
    assert cluster(store, "a", "Unsure") != cluster(store, "b", "Unsure")
    rules.read = []
    store.add([], min_confidence=0)
    assert (cluster(store, "a", "Unsure"), rules.read) == (cluster(store, "b", "Unsure"), [])


def test_another_model_is_refused_until_the_store_is_rebuilt(store, path):
    store.add(ALL[:4])
    store.same("budget", "comet")
    before, told_before = ids(store), stories(store)
    with hgcn.Store(path, other := Rules("other")) as again:
        with pytest.raises(hgcn.InputError, match="another model.*hgcn rebuild"):
            again.add(ALL)
        again.rebuild()
        assert sum(len(chunk.passages) for chunk in other.read) == 4
        assert (ids(again), stories(again)) == (before, told_before)
        assert again.add(ALL).counts["document", "new"] == 6


def test_the_lazy_result_is_the_whole_one(store):
    store.add(ALL)
    whole = store.result()
    with store.view() as view:
        assert (list(view.documents), view.stories) == (whole.documents, whole.stories)
        assert view.documents[-3:] == whole.documents[-3:]
        assert list(view.clusters) == list(whole.clusters)
        for lazy, plain in zip(view.events, whole.events, strict=True):
            assert (lazy.name, list(lazy.mentions)) == (plain.name, plain.mentions)
        with pytest.raises(hgcn.InputError, match="inside its own"):
            store.remove("comet")


def test_what_is_half_read_does_not_hold_the_store(store):
    listed = store.changes(store.add(ALL[:3]))
    with store.view() as view:
        next(_documents := iter(view.documents))
    assert store.remove(next(listed).id).counts["document", "removed"] == 1
    assert next(listed).id == "comet"


def test_the_documented_queries_run(store, path):
    store.add(ALL)
    page = (ARTICLES.parents[1] / "docs/store.md").read_text(encoding="utf-8")
    queries = page.split("```sql")[1].split("```")[0].split(";")[:-1]
    connection = sqlite3.connect(path)
    assert queries
    assert all(connection.execute(query).fetchall() for query in queries)
    connection.close()
