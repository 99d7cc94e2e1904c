import json

import pytest

from tests.import_graph import ROOT
from tests.support import Project

FILES = Project(ROOT / "tests/formats/files")
ONE_SIDED = [f"one-sided-singletons.{side}.conll" for side in ("key", "response")]


@pytest.mark.parametrize(
    ("arguments", "f1", "notice"),
    [
        (["inner-token-ids.conll"] * 2, 100, ""),
        (ONE_SIDED, 72.22, "--no-singletons"),
        ([*ONE_SIDED, "--no-singletons"], 100, ""),
        (["repeated-key-mention.conll"] * 2, 69.4, "repeats 1 mention"),
    ],
)
def test_scores_and_notices(arguments, f1, notice):
    result = FILES.invoke("score", *arguments, "--json")
    assert json.loads(result.stdout)["conll_f1"] == f1
    assert notice in result.stderr if notice else not result.stderr


def test_a_kind_that_the_key_lacks_is_marked_absent():
    files = ["one-kind-only.jsonl"] * 2
    rows = [line.strip() for line in FILES.output("score", *files).splitlines()]
    assert [row for row in rows if row.startswith("event")] == ["event: absent from the key"]
    assert json.loads(FILES.output("score", *files, "--json"))["event"]["absent"]


def test_a_last_column_of_plain_numbers_is_no_key(tmp_path):
    (tmp_path / "k").write_text("#begin document (d);\nAnn 2\nleft 0\n#end document\n")
    assert "marks no mention" in Project(tmp_path).error("score", "k", "k")
