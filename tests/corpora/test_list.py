import json
import shutil

import pytest

from hgcn.corpora.catalogue import PUBLIC, credits
from hgcn.corpora.cluster_ids import check_cluster_ids
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.corpora.public import read_public
from hgcn.corpora.release import Release, corpus_name, fetch_files, git_blob_hash
from hgcn.corpora.splits import corpus_of, exhaustive_kinds, marks_incidents
from hgcn.records.document import KINDS, Document
from hgcn.records.jsonl import read_documents, write_records
from hgcn.runtime.params import read_yaml
from tests.corpora.originals import ORIGINALS
from tests.import_graph import ROOT
from tests.support import SAMPLE, Project, outside_data, read_jsonl

PEOPLE = ["Ann Reed", "Tom Voss", "Ida Lunn", "Ben Ork", "Eva Dunn", "Max Pell"]
DEEDS = ["sold a farm", "won at chess", "crashed", "baked bread", "sued a bank", "climbed"]


@pytest.fixture
def run(tmp_path, server, monkeypatch):
    """A project with no outputs, and a YAML file that pins each served corpus."""
    served, address = server
    (folder := tmp_path / "run").mkdir()
    shutil.copy(ROOT / "params.yaml", folder)
    for name, originals in ORIGINALS.items():
        monkeypatch.delenv(name.upper(), raising=False)
        files = {}
        for file, text in originals.items():
            (path := served / name / "data" / file).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            files[f"{address}/{name}/data/{file}"] = git_blob_hash(text.encode())
        (folder / f"{name}.yaml").write_text(json.dumps({"name": name, "files": files}))
    return Project(folder).set({"corpus": [str(SAMPLE), *(f"{name}.yaml" for name in ORIGINALS)]})


def parsed(run):
    run.output("fetch")
    run.output("parse")
    return read_documents(run / "data/corpus.jsonl")


def write_own(path, clusters, people=PEOPLE, **fields):
    documents = [
        Document(
            id=f"d{number}",
            text=f"{person} {deed}.",
            mentions=[{"kind": "entity", "start": 0, "end": len(person), "cluster": cluster}],
            **fields,
        )
        for number, (person, deed, cluster) in enumerate(zip(people, DEEDS, clusters, strict=True))
    ]
    write_records(path, documents)


def test_each_corpus_says_what_it_marks(run):
    write_own(run / "my people.jsonl", "123456", split="train")
    run.set({"corpus": [*read_yaml(run / "params.yaml")["corpus"], "my people.jsonl"]})
    assert {corpus_of(d): (exhaustive_kinds(d), marks_incidents(d)) for d in parsed(run)} == {
        "sample": (KINDS, True),
        "gvc": ((), True),
        "meantime": (KINDS, False),
        "gum": (("entity",), False),
        "gap": ((), False),
        "my people": (("entity",), True),
    }


def test_a_lone_corpus_has_no_name_whatever_its_fields():
    document = Document(text="Rain.", corpus="wire")
    assert (corpus_of(document), exhaustive_kinds(document)) == ("", KINDS)
    assert marks_incidents(document)


def test_nothing_is_shared_by_two_corpora_and_no_chain_by_two_splits(run):
    write_own(run / "own.jsonl", ["1", "1", "2", "3", "4", None], split="train", topic="11")
    documents = parsed(run.set({"corpus": [str(SAMPLE), "gvc.yaml", "meantime.yaml", "own.jsonl"]}))
    by_id = {document.id: document for document in documents}
    assert (by_id["gvc/a"].topic, by_id["own/d0"].topic) == ("gvc/11", "own/11")
    names = ["gvc/a", "gvc/b", "own/d0", "own/d1", "own/d5", "meantime/english3"]
    assert [by_id[name].mentions[0].cluster for name in names] == [
        *["gvc/train/1"] * 2,
        *["own/train/1"] * 2,
        None,
        "meantime/dev/LOC1",
    ]


def test_a_meantime_theme_is_split_into_stories(run):
    topics = [d.topic for d in parsed(run) if corpus_of(d) == "meantime"]
    assert len(set(topics)) == 3


def test_the_first_corpus_leads_and_the_order_of_the_others_does_not_matter(run):
    expected, (first, *others) = parsed(run), read_yaml(run / "params.yaml")["corpus"]
    assert parsed(run.set({"corpus": [first, *others[::-1]]})) == expected
    for leader in (first, others[0]):
        parsed(run.set({"corpus": [leader, *({first, *others} - {leader})]}))
        assert read_jsonl(run / "data/corpus.jsonl")[0]["corpus"] == corpus_name(run / leader)


def test_the_metrics_count_and_credit_each_corpus(run):
    parsed(run)
    metrics = json.loads((run / "metrics/corpus.json").read_text())
    corpora = metrics["corpora"]
    assert metrics["train"]["documents"] == sum(c["train"]["documents"] for c in corpora.values())
    assert corpora["gvc"]["train"]["event"] == {"mentions": 3, "chains": 2}
    assert corpora["gvc"]["licence"] == "CC BY 4.0"
    assert "licence" not in corpora["sample"]
    assert [credit.name for credit in credits(["gap", "sample", "gap"])] == ["GAP"]


@pytest.mark.parametrize("name", ORIGINALS)
def test_a_local_copy_gives_what_the_download_gives(run, server, monkeypatch, tmp_path, name):
    expected = parsed(run)
    clone = shutil.move(server[0] / name, tmp_path / "clone")
    (clone / "data/GUM_news_t.conllu").write_text("of the test split")
    files = {file: text.encode() for file, text in ORIGINALS[name].items()}
    for split in ("train", "dev"):
        documents = [d for d in read_public(name, files) if d.split == split]
        write_records(tmp_path / "converted" / f"{split}.jsonl", documents)
    for folder in (clone, clone / "data", tmp_path / "converted"):
        monkeypatch.setenv(name.upper(), str(folder))
        assert parsed(run) == expected


def test_a_changed_download_is_refused(run, server):
    (server[0] / "gvc/data/val/dataset.conll").write_text("#end document\n")
    error = run.error("fetch")
    assert "val/dataset.conll: has the hash" in error
    assert "set GVC to a local copy" in error
    assert not (run / "data/corpus.zip").exists()


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("absent", "no such folder, though GVC"), (".", "holds neither train/dataset.conll nor")],
)
def test_a_wrong_local_copy(run, monkeypatch, folder, cause):
    (run / "dataset.conll").write_text("every split in one file")
    monkeypatch.setenv("GVC", folder)
    assert cause in run.error("fetch")


@pytest.mark.parametrize(
    ("corpus", "cause"),
    [
        ([], "corpus: expected a path, or a list of paths"),
        (["gap.yaml", 3], "corpus: expected a path, or a list of paths"),
        (["gap.yaml", "gap.yaml"], "has the name 'gap' too"),
        (["gum.jsonl"], "'gum' is a public corpus's name"),
        (["gap.yaml", "absent.yaml"], "absent.yaml: No such file"),
    ],
)
def test_a_wrong_list(run, corpus, cause):
    assert cause in run.set({"corpus": corpus}).error("fetch")


@pytest.mark.parametrize("corpus", ["gvc.yaml", ["gvc.yaml", "gap.yaml"]])
def test_some_corpus_must_have_a_test_split(run, corpus):
    run.set({"corpus": corpus}).output("fetch")
    assert "no test split" in run.error("parse")


def test_locate_links_the_files_of_each_corpus_and_no_others(run):
    def linked():
        run.output("locate")
        return {p.resolve() for p in (run / "data/local/corpus").iterdir() if p.is_symlink()}

    assert {SAMPLE / "1/1_1ecb.xml", (run / "gap.yaml").resolve()} <= linked()
    run.set({"corpus": "gvc.yaml"})
    assert linked() == {(run / "gvc.yaml").resolve()}


@pytest.mark.parametrize("corpus", ["own.jsonl", ["own.jsonl", "gap.yaml"]])
def test_cluster_ids_that_start_again_in_each_document_are_refused(run, corpus):
    write_own(run / "own.jsonl", "111111")
    run.set({"corpus": corpus}).output("fetch")
    assert "own.jsonl: the cluster id '1' crosses splits" in run.error("parse")
    assert not (run / "data/corpus.jsonl").exists()


def test_one_person_may_be_in_every_split(run):
    write_own(run / "own.jsonl", "111111", ["Ann Reed", "Reed", "Ms Reed", "She", "Reed", "Ann"])
    documents = parsed(run.set({"corpus": "own.jsonl"}))
    assert {document.split for document in documents} == {"train", "dev", "test"}


@pytest.mark.parametrize("name", PUBLIC)
def test_each_release_pins_a_commit_and_no_test_file(name):
    release = Release.model_validate(read_yaml(ROOT / f"corpora/{name}.yaml"))
    assert release.name == name
    for url, blob in release.files.items():
        assert len(url.split("/")[5]) == len(blob) == 40
        assert "test" not in url


@pytest.mark.parametrize(
    ("name", "counts"),
    [("gvc", (358, 78)), ("meantime", (60, 30)), ("gum", (54, 12)), ("gap", (2000, 454))],
)
def test_the_real_corpora_are_whole_and_would_pass_as_a_users_own(name, counts):
    outside_data(name.upper())
    files = fetch_files(ROOT / f"corpora/{name}.yaml")
    documents = read_public(name, {file.removeprefix(f"{name}/"): files[file] for file in files})
    assert tuple(sum(d.split == split for d in documents) for split in ("train", "dev")) == counts
    check_cluster_ids(documents, name)


def test_the_chains_that_cross_the_splits_of_ecb_plus_are_accepted():
    documents = read_ecb(outside_data("ECB_PLUS"))
    train, dev = (
        {m.cluster for d in documents if d.split == split for m in d.mentions}
        for split in ("train", "dev")
    )
    assert len(train & dev) == 3
    check_cluster_ids(documents, "ECB+")
