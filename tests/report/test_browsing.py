"""Articles, entities, search and the address."""

from urllib.parse import urlencode

from selenium.webdriver import Keys

import hgcn
from hgcn.formats.report import tables
from tests.report.support import HOSTILE, TITLES, invented_result

DAM, SALE = TITLES.values()
RUIZ_EVENTS = ["arrest", "detention", "neglect", "sale"]


def test_an_article_has_every_mention_marked_and_each_leads_to_its_cluster(page):
    page.go("cluster=flood")
    page.click(".card button", "Read the article")
    courier = invented_result().document("courier")
    assert page.texts(".reader mark") == [mention.text for mention in courier.mentions]
    assert page.texts("mark.chosen") == ["bursts", "burst"]
    assert page.title + "\n" + page.text(".reader .text") == courier.text.strip()
    page.click("mark", "The owner")
    assert page.title == "Ana Ruiz"
    page.back()
    assert page.title == DAM


def test_an_article_with_no_mentions_can_be_found_and_read(page):
    page.press("/", "library")
    assert page.rows == ["Opening hours"]
    assert page.text(".reader .text") == "The library closes early."
    assert page.text(".reader .match") == "library"


def test_the_place_survives_a_reload_and_being_sent_and_back_undoes_one_step(page):
    def place():
        search = page.find("#search").get_property("value")
        return search, page.text("#stories [aria-current] b"), page.text("#list [aria-current] b")

    page.press("/", "ruiz")
    page.click("#stories .row", DAM)
    page.click("#list .row", "neglect")
    page.reload()
    assert place() == ("ruiz", DAM, "neglect")
    fragment = page.browser.current_url.partition("#")[2]
    page.back()
    assert place()[:2] == ("ruiz", DAM)
    assert page.title != "neglect"
    page.back()
    assert place()[:2] == ("ruiz", "All of these stories")
    page.back()  # the four letters were one step
    assert place()[:2] == ("", DAM)
    page.open(fragment)
    assert place() == ("ruiz", DAM, "neglect")


def test_search_finds_any_spelling_of_any_participant_and_phrases_in_the_text(page):
    def found(query, view):
        page.go(urlencode({"q": query, "view": view}))
        return sorted(page.rows)

    assert found("atkinson", "events") == RUIZ_EVENTS
    assert found("JOSE", "entities") == found("josé qui", "entities") == ["José Quinn"]
    assert found("atkinson bought", "events") == ["sale"]
    assert found("who", "events") == found("affects", "events") == []
    assert found("who", "articles") == ["Water firm sold", DAM]
    assert found('"who"', "articles") == [DAM]
    assert found("davis", "articles") == ["Town counts the cost", DAM]
    assert found("“Davis”", "articles") == ["Town counts the cost"]
    assert found('"millions davis"', "articles") == ["Town counts the cost"]
    assert found('"davis millions"', "articles") == found("z(.*)", "articles") == []
    assert found("gazette", "articles") == ["Owner held"]


def test_clearing_a_search_keeps_the_place_or_what_was_picked(page):
    page.go("story=sale&view=entities&cluster=firm")
    page.press("/", "quinn")
    assert (page.stories, page.rows) == ([DAM], ["resignation"])
    page.press(Keys.BACKSPACE * 5)
    assert (page.text("#heading h2"), page.text("#list [aria-current] b")) == (SALE, "Aqua Norte")
    page.press("ignored")
    page.click("#list .row", "neglect")
    page.press(Keys.ESCAPE)
    assert (page.text("#heading h2"), page.text("#list [aria-current] b")) == (DAM, "neglect")
    assert "flood" in page.rows


def test_a_person_narrows_the_stories_and_events_and_the_counts_agree(page):
    page.click("[role=tab]", "Entities")
    assert page.find("#list .row", "Ana Ruiz").text.endswith("3 sources")
    page.click("#list .row", "Ana Ruiz")
    assert (page.stories, sorted(page.rows)) == ([DAM, SALE], RUIZ_EVENTS)
    assert page.text(".counts") == "4 sources in 2 stories · 1 copy · 5 mentions"
    assert page.texts("#detail h3") == [f"{DAM}3 sources", f"{SALE}1 source"]
    assert len(page.texts(".card")) == 4
    assert page.text(".card .note") == "The same text, counted as one source, is in Gazette"
    page.click("#stories .row", SALE)
    assert page.rows == ["sale"]
    page.click("button", "Show everything")
    assert len(page.stories) == 4


def test_cards_name_their_source_and_link_only_to_the_web(page):
    page.go("cluster=flood")
    assert page.texts(".byline small") == [
        "Corvo Courier · 4 Mar 2024",
        "Wire · 6 Mar 2024",
        "Herald · 8 Mar 2024",
    ]
    assert page.texts(".card h4") == [DAM, "Toll rises", "Town counts the cost"]
    assert page.run("return [...document.links].map((a) => a.href)") == [
        "https://courier.example/a"
    ]


def test_who_did_it_stands_apart_from_whom_it_affects(page):
    page.go("cluster=arrest")
    facts = dict(zip(page.texts(".about dt"), page.texts(".about dd"), strict=True))
    assert facts == {"Done by": "police", "Affects": "Ana Ruiz", "Date": "5 Mar 2024"}
    assert page.texts("#list [aria-current] .fact") == ["Done by police", "Affects Ana Ruiz"]


def test_users_text_stays_text_in_the_page_and_in_the_address(page):
    page.click("#stories .row", HOSTILE)
    page.click(".card button", "Read the article")
    page.reload()
    assert page.text("#heading h2") == page.title == page.text("mark.entity") == HOSTILE
    keys = "story entity view cluster article q from to outlet type confidence".split()
    for value in (HOSTILE, "__proto__"):
        page.go(urlencode(dict.fromkeys(keys, value)))
        assert page.find("#search").get_property("value") == value
        assert page.text("#list") == "Nothing matches here."
    page.go("story=%E0%A4%A&cluster=gone")
    assert page.text("#heading h2") == DAM
    assert page.run("return [document.images.length, document.scripts.length]") == [0, 2]


def test_the_page_loads_nothing_and_its_policy_refuses_what_is_added(page, report, server):
    assert page.run("return performance.getEntriesByType('resource').length") == 0
    folder, address = server  # Firefox's policy exempts local files
    (folder / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9"/>')
    added = f"<img src={address}/dot.svg><script>document.body.id = 'run'</script></body>"
    (folder / "added.html").write_bytes(report.read_bytes().replace(b"</body>", added.encode()))
    page.open(path=folder / "added.html")
    assert page.run("return [document.images[0].naturalWidth, document.body.id]") == [0, ""]


def test_long_lists_come_a_page_at_a_time_and_open_at_the_chosen_row(page, tmp_path):
    articles = [{"id": f"a{n:03}", "title": f"No. {n}", "text": "{rain|rain}"} for n in range(130)]
    hgcn.save(invented_result(articles), tmp_path / "long.html")
    page.open("view=articles&article=a085", tmp_path / "long.html")
    assert page.text("#list [aria-current] b") == "No. 85"
    page.click("#list .more", "Show earlier (80)")
    assert page.rows[:80] == [f"No. {n}" for n in range(40, 120)]
    page.click("[role=tab]", "Coverage")
    page.click("button", "Later sources")
    assert page.texts("thead b") == [f"No. {n}" for n in range(30, 60)]


def test_past_its_size_it_keeps_the_most_widely_reported_and_says_so(
    page, tmp_path, monkeypatch, caplog
):
    result = invented_result()
    size = sum(len(d.text) for d in result.documents if d.story in TITLES)
    monkeypatch.setattr(tables, "MOST_CHARACTERS", size)
    hgcn.save(result, tmp_path / "cut.html")
    page.open(path=tmp_path / "cut.html")
    assert page.stories == [DAM, SALE]
    assert "the 2 most widely reported of 4 stories (5 of 7 articles)" in page.text("#left-out")
    assert page.text("#left-out") in caplog.text


def test_an_empty_collection_opens(page, tmp_path):
    hgcn.save(invented_result([]), tmp_path / "empty.html")
    page.open("q=dam", tmp_path / "empty.html")
    assert page.text("#summary").startswith("0 articles")
