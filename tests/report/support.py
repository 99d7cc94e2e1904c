"""An invented collection with known links, and a reader who works its report."""

import re
from collections import defaultdict
from datetime import date
from pathlib import Path

from ruamel.yaml import YAML
from selenium.webdriver import ActionChains

from benchmarks.browsers import open_report, wait_until_drawn
from hgcn.records.document import Document
from hgcn.records.results import Cluster, Filler, Mention, ResolvedDocument, Result, Story

HOSTILE = "</script><img src=x onerror=document.title='run'>&#\"$style <!--"

ARTICLES = [
    *YAML(typ="safe").load(Path(__file__).with_name("articles.yaml")),
    dict.fromkeys(("id", "source", "title", "topic"), HOSTILE)
    | {"url": f"https://a.example/{HOSTILE}", "text": f"[{HOSTILE}|odd] {{sank|sinking arg1=odd}}"},
]
_MARK = re.compile(r"[\[{](.*?)\|(.*?)[\]}]")
_NAMES = {"ruiz": "Ana Ruiz", "quinn": "José Quinn", "firm": "Aqua Norte", "odd": HOSTILE}
_TYPES = {"ruiz": "person", "quinn": "person", "firm": "organisation", "corvo": "place"}
TITLES = {"dam": "🚨 Dam bursts above Corvo", "sale": "Water firm sold"}


def _mentions(id, line, offset):
    found, shift = [], offset
    for match in _MARK.finditer(line):
        cluster, *pairs = match[2].split()
        start = match.start() + shift
        place = start, start + len(match[1]), match[1], cluster
        found.append((match[0][0] == "{", place, dict(pair.split("=") for pair in pairs)))
        shift -= len(match[0]) - len(match[1])
    places = {place[3]: place for _, place, _ in found}
    for is_event, place, more in found:
        roles = [role for role in ("arg0", "arg1", "location") if role in more]
        yield Mention(
            id,
            "event" if is_event else "entity",
            *place,
            float(more.get("confidence", 0.9)),
            tuple(Filler(role, *places[more[role]]) for role in roles),
            type=None if is_event else _TYPES.get(place[3], "other"),
            value=more.get("value"),
            quantity=int(more["quantity"]) if "quantity" in more else None,
            status=more.get("status", "happened") if is_event else None,
            lemma=place[3],
            tag=more.get("tag", "VBD" if is_event else "NN"),
        )


def _document(fields):
    text, mentions, sentences = "", [], []
    for line in fields["text"].splitlines():
        mentions += _mentions(fields["id"], line, len(text))
        start, text = len(text), text + _MARK.sub(r"\1", line) + "\n"
        sentences.append([word.span() for word in re.compile(r"\S+").finditer(text, start)])
    given = Document(**fields | {"text": text})
    day = date.fromisoformat(given.date) if given.date else None
    story, original = fields.get("topic", "dam"), fields.get("copy_of")
    return ResolvedDocument(given.id, text, story, original, mentions, sentences, given, day)


def invented_result(articles=ARTICLES):
    """No model makes it, so the tests do not depend on weights."""
    documents = list(map(_document, articles))
    source = {d.id: d.copy_of or d.id for d in documents}
    members, told = defaultdict(list), defaultdict(list)
    for document in documents:
        told[document.story].append(document.id)
        for mention in document.mentions:
            members[mention.cluster].append(mention)
    clusters = {
        id: Cluster(
            id, own[0].kind, _NAMES.get(id, id), len({source[m.document] for m in own}), own, {}
        )
        for id, own in members.items()
    }
    stories = [
        Story(id, TITLES.get(id, id), len({source[d] for d in own}), own)
        for id, own in told.items()
    ]
    return Result(documents, sorted(stories, key=lambda story: -story.sources), clusters)


class Reader:
    """Clicks and keys are real ones, so what is hidden or covered cannot be used."""

    def __init__(self, browser, path, downloads):
        self.browser, self.path, self.downloads = browser, path, downloads
        self.run = browser.execute_script

    def open(self, fragment="", path=None):
        self.path = path or self.path
        open_report(self.browser, self.path, fragment)

    def go(self, fragment):
        """As by editing the address, which is quicker than opening the file."""
        change = (
            "addEventListener('hashchange', () => arguments[1]()); location.hash = arguments[0]"
        )
        if self.run("return location.hash.slice(1)") != fragment:
            self.browser.execute_async_script(change, fragment)

    def reload(self):
        self.browser.refresh()
        wait_until_drawn(self.browser)

    def back(self):
        self.browser.execute_async_script(
            "addEventListener('popstate', () => arguments[0]()); history.back()"
        )

    def texts(self, selector):
        """Of the elements that are shown."""
        return self.run(
            """return [...document.querySelectorAll(arguments[0])]
                .filter((e) => e.checkVisibility({ visibilityProperty: true }))
                .map((e) => e.textContent.trim())""",
            selector,
        )

    def text(self, selector):
        [text] = self.texts(selector)
        return text

    def find(self, selector, text=""):
        """The first that holds the text."""
        element = self.run(
            """return [...document.querySelectorAll(arguments[0])]
                .find((e) => e.textContent.includes(arguments[1]))""",
            selector,
            text,
        )
        assert element, f"no {selector} with {text!r}"
        return element

    def click(self, selector, text=""):
        self.find(selector, text).click()

    def press(self, *keys):
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()

    def has_focus(self, selector):
        return self.run("return document.activeElement.matches(arguments[0])", selector)

    @property
    def rows(self):
        return self.texts("#list .row b")

    @property
    def stories(self):
        return self.texts("#stories .row b")[1:]

    @property
    def title(self):
        return self.text("#detail h2")
