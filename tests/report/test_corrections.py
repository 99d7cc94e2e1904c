"""Marking, keeping and exporting corrections, and a store taking them in."""

from selenium.webdriver.support.wait import WebDriverWait

import hgcn
from tests.report.support import ARTICLES, TITLES, invented_result
from tests.support import marked, read_jsonl


def export(page, folder):
    downloaded = page.downloads / "corrections.jsonl"
    page.click("#show-corrections")
    page.click("#export")
    is_whole = lambda _: downloaded.exists() and downloaded.stat().st_size  # noqa: E731
    WebDriverWait(page.browser, 20, poll_frequency=0.05).until(is_whole)
    return downloaded.rename(folder / downloaded.name)


def link(page, kind, other):
    page.click("button", f"Same {kind} as another")
    page.click(".row", other)
    page.click("button", "Yes, link them")


def test_marks_survive_a_reload_and_are_exported_by_document_and_offset(page, tmp_path):
    page.go("cluster=deaths")
    page.click(".card button", "Wrong merge")
    page.click(".check", "Three people")
    page.reload()
    assert page.text(".check:has(:checked) mark") == "died"
    page.go("cluster=arrest")
    link(page, "event", "detention")
    page.go("article=herald")
    page.click(".check", "Not part of this story")
    link(page, "story", TITLES["sale"])
    page.reload()
    assert page.text("#correction-count") == "4"

    def reference(document, word):
        start = invented_result().document(document).text.index(word)  # some follow an emoji
        return {"document": document, "start": start, "end": start + len(word), "kind": "event"}

    died, herald, whole = reference("courier", "died"), {"document": "herald"}, {"whole": True}
    exported = read_jsonl(export(page, tmp_path))
    assert [(line["decision"], line["a"], line["b"]) for line in exported] == [
        ("same", reference("wire", "arrested") | whole, reference("herald", "detained") | whole),
        ("same", {"document": "courier"} | whole, {"document": "ledger"} | whole),
        ("different", died, died | whole),
        ("different", herald, herald | whole),
    ]
    page.click("#correction-list button", "Undo")
    page.reload()
    assert page.text("#correction-count") == "3"


def test_a_newer_report_keeps_only_the_marks_on_articles_that_are_the_same(page, tmp_path):
    path = tmp_path / "report.html"
    hgcn.save(invented_result(), path)
    page.open(path=path)
    for article in ("courier", "herald"):
        page.go(f"article={article}")
        page.click(".check", "Not part of this story")
    hgcn.save(invented_result([ARTICLES[0] | {"text": "Other news."}, *ARTICLES[1:]]), path)
    page.open("article=herald")
    assert page.find(".check input").is_selected()
    assert page.text("#correction-count") == "1"


def test_a_store_takes_in_what_was_marked_and_its_result_changes(page, resolver, tmp_path):
    texts = {
        "first": "🚨 Ferry sinks off Tarvos 🙂\nThe [ferry] {sank} off [Tarvos] on Monday .",
        "second": "Mourning\nThe [ferry] {sank} off [Tarvos] on Monday .\n[Ruiz] {resigned} .",
    }
    documents = [
        marked(text).model_copy(update={"id": id, "topic": "t"}) for id, text in texts.items()
    ]

    def event(result, document, word):
        return next(m.cluster for m in result.document(document).mentions if m.text == word)

    with hgcn.Store(tmp_path / "news.db", resolver) as store:
        store.add(documents)
        before = store.result()
        sank, resigned = (event(before, "second", word) for word in ("sank", "resigned"))
        assert event(before, "first", "sank") == sank != resigned
        with store.view() as view:
            hgcn.save(view, tmp_path / "report.html")
        page.open(f"cluster={sank}", tmp_path / "report.html")
        assert page.texts(".card h4")[0] == "🚨 Ferry sinks off Tarvos 🙂"
        page.click(".card button", "Wrong merge")
        page.click(".check")
        link(page, "event", before.clusters[resigned].name)
        store.correct(export(page, tmp_path))
        after = store.result()
    assert event(after, "first", "sank") != event(after, "second", "sank")
    assert event(after, "second", "resigned") == event(after, "second", "sank")
