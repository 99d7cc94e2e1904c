"""The packaged model on whole articles, through the Python API."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import spacy
import torch
from spacy.tokens import Doc

import hgcn
from hgcn.inference import chunks
from hgcn.inference.model_folder import PACKAGED
from hgcn.runtime.params import read_yaml
from tests.support import ARTICLES, AS_SAVED, LINK_CASES, ecb_plus_dev_scores

TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(ARTICLES.iterdir())}
CASES = read_yaml(Path(__file__).with_name("cases.yaml"))


@pytest.fixture(scope="module")
def result(resolver):
    return resolver.resolve({"id": name, "text": text} for name, text in TEXTS.items())


def cluster_at(result, item):
    name, context = item.split(": ", 1)
    end = TEXTS[name].index(context.replace("[", "").replace("]", "")) + context.index("]") - 1
    [document] = (d for d in result.documents if d.id == name)
    [cluster] = (m.cluster for m in document.mentions if m.start < end <= m.end)
    return cluster


@pytest.mark.parametrize(("verdict", "case"), [(v, case) for v in CASES for case in CASES[v]])
def test_cases(result, verdict, case):
    clusters = [cluster_at(result, item) for item in CASES[verdict][case]]
    assert len(set(clusters)) == (1 if verdict == "same" else len(clusters))


def test_stories_and_sources(result):
    stories = [{name.split("-")[0] for name in story.documents} for story in result.stories]
    assert stories[:2] == [{"flood"}, {"merger"}]
    assert [story.sources for story in result.stories] == [3, 2, 1, 1, 1, 1]
    assert {d.id: d.copy_of for d in result.documents if d.copy_of} == {
        "flood-reprint": "flood-courier"
    }
    story_of = {document.id: document.story for document in result.documents}
    assert all(len({story_of[m.document] for m in e.mentions}) == 1 for e in result.events)


def test_names_and_roles(result):
    assert result.clusters[cluster_at(result, "budget: [Marsh] thanked")].name == "Elena Marsh"
    roles = result.clusters[cluster_at(result, "merger-markets: would [acquire]")].roles
    assert "Altavia" in result.clusters[roles["arg0"][0]].name
    assert "Brightwell" in result.clusters[roles["arg1"][0]].name


def test_one_weekday_in_two_weeks_is_two_times(resolver):
    text = "The council of Kelby met on Tuesday and {} the new budget for its schools."
    texts = [
        {"text": text.format(verb), "date": day, "topic": "budget"}
        for verb, day in (
            ("debated", "2024-03-06"),
            ("passed", "2024-03-13"),
            ("read", "2024-03-13"),
        )
    ]
    times = [m for d in resolver.resolve(texts).documents for m in d.mentions if m.type == "time"]
    assert [m.value for m in times] == ["2024-03-05", "2024-03-12", "2024-03-12"]
    assert times[0].cluster != times[1].cluster == times[2].cluster


def partition(result):
    return sorted(
        sorted((m.document, "".join(filter(str.isalnum, m.text))) for m in cluster.mentions)
        for cluster in result.clusters.values()
    )


def test_neither_the_order_nor_how_a_text_was_saved_matters(resolver):
    def messy(text):
        for change in ("curly quotes", "emoji", "wrapped", "bom"):
            text = AS_SAVED[change](text)
        return text

    names = ["flood-courier", "flood-wire", "budget"]
    clean = resolver.resolve({"id": n, "text": TEXTS[n]} for n in names)
    saved = resolver.resolve({"id": n, "text": messy(TEXTS[n])} for n in reversed(names))
    assert partition(saved) == partition(clean)


def test_a_long_document_keeps_its_offsets_and_main_chains(resolver, monkeypatch):
    monkeypatch.setattr(chunks, "_PASSAGE_WORDS", 100)
    monkeypatch.setattr(chunks, "CHUNK_WORDS", 100)
    text = TEXTS["flood-courier"] + TEXTS["flood-herald"] + TEXTS["flood-wire"]
    [document] = resolver.resolve(text).documents
    assert all(text[m.start : m.end] == m.text for m in document.mentions)
    destructions = [m for m in document.mentions if m.text == "destroyed"]
    assert len(destructions) == 2
    assert destructions[0].cluster == destructions[1].cluster


def test_briefs_that_share_only_a_footer_are_not_copies(resolver):
    footer = (
        "\nAll rights reserved.\nRead on.\n" + "Subscribe to our daily letter for more news. " * 9
    )
    leads = ["A ferry sank off Lesbos on Monday.", "Thieves stole 400 coins from a museum."]
    found = resolver.resolve({"text": lead + footer, "mentions": []} for lead in leads)
    assert [document.copy_of for document in found.documents] == [None, None]


def test_spacy_docs_are_annotated_and_can_be_stored(resolver):
    nlp = spacy.blank("en")
    docs = [nlp(TEXTS[name]) for name in ("merger-ledger", "merger-markets")]
    found = resolver.resolve(docs)
    stored = Doc(nlp.vocab).from_bytes(docs[1].to_bytes())
    events = [m for m in found.documents[1].mentions if m.kind == "event"]
    spans = [(s.text, s.id_, s._.hgcn_confidence) for s in stored.spans["hgcn_events"]]
    assert spans == [(m.text, m.cluster, m.confidence) for m in events] != []
    assert docs[0]._.hgcn_story == docs[1]._.hgcn_story == "story-1"


def test_bad_arguments(resolver):
    with pytest.raises(hgcn.InputError, match="text 2: expected an object with a `text`, got int"):
        resolver.resolve(["fine", 3])
    with pytest.raises(hgcn.InputError, match="absent: not a model folder"):
        hgcn.load("absent")


def test_the_package_is_small_and_imports_nothing_until_used():
    assert sum(path.stat().st_size for path in PACKAGED.iterdir()) <= 25_000_000
    code = "import sys, hgcn; print({'torch', 'spacy', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_calls_from_two_threads_agree_and_leave_the_process_as_it_was(resolver):
    before = torch.get_num_threads(), sys.getswitchinterval()
    texts = [TEXTS[name] for name in ("budget", "comet", "museum")]
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(resolver.resolve, [texts] * 2)
    assert first == second
    assert (torch.get_num_threads(), sys.getswitchinterval()) == before


def test_the_floor_on_ecb_plus_dev(resolver):
    assert (scores := ecb_plus_dev_scores(resolver))["event"] >= 82
    assert scores["entity"] >= 85.5


NO_SHARED_WORD = pytest.mark.xfail(
    reason="headlines with one word in common make no story", strict=True
)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[NO_SHARED_WORD] * (name == "paraphrased-headlines"))
        for name, case in LINK_CASES.items()
        if case.keys() & {"same", "different"}
    ],
)
def test_small_collections(resolver, name):
    case = LINK_CASES[name]
    documents = {
        document.id: document for document in resolver.resolve(case["documents"]).documents
    }

    def cluster(kind, document, words):
        at = documents[document].text.index(words)
        mentions = [
            m for m in documents[document].mentions if m.kind == kind and m.start <= at < m.end
        ]
        return min(mentions, key=lambda mention: len(mention.text)).cluster

    for verdict in ("same", "different"):
        for kind, first, second in case.get(verdict, []):
            assert (cluster(kind, *first) == cluster(kind, *second)) == (verdict == "same"), first
