"use strict";
const PAGE = 40;
const CONTEXT = 140;
const ROLES = { Who: ["arg0", "arg1"], Where: ["location"], When: ["time"] };
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { stories, documents } = data;
const clusters = data.clusters.map(([kind, name, roles, mentions]) => ({ kind, name, roles, mentions }));
const state = { story: null, query: [] };

const count = (n, one, many = one + "s") => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
const matches = (words) => state.query.every((word) => words.includes(word));
const sourcesOf = (mentions) => new Set(mentions.map(([d]) => documents[d].source)).size;

// Strings are only ever appended as text nodes.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Offsets count code points, which a JavaScript string does not.
function excerpt(doc, start, end) {
  doc.points ??= /[\ud800-\udfff]/.test(doc.text) ? Array.from(doc.text) : doc.text;
  const part = doc.points.slice(Math.max(start, 0), end);
  return Array.isArray(part) ? part.join("") : part;
}

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(key(item))) groups.set(key(item), []);
    groups.get(key(item)).push(item);
  }
  return groups;
}

// A page of items at a time, so that thousands stay quick.
function fill(list, items, render, emptyNote) {
  let shown = 0;
  const more = element("button", { className: "action" });
  const extend = () => {
    const made = items.slice(shown, (shown += PAGE)).map(render);
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.remove();
    list.append(...made, ...(shown < items.length ? [more] : []));
    return made[0];
  };
  more.onclick = () => {
    const first = extend();
    (first.querySelector("button") ?? first).focus();
  };
  list.replaceChildren(...(items.length ? [] : [element("p", { className: "empty" }, emptyNote)]));
  list.scrollTop = 0;
  extend();
}

function choice(group, title, notes, choose) {
  const button = element("button", {}, element("b", {}, title), ...notes.map((n) => element("small", {}, n)));
  button.onclick = () => {
    for (const other of document.querySelectorAll(`:is(${group}) [aria-current]`)) other.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    choose();
  };
  return button;
}

// An entry is a cluster as one story, or the whole collection, reports it.
const everything = { title: "All stories", sources: sourcesOf(documents.map((_, d) => [d])), entries: [] };
for (const story of stories) story.entries = [];
for (const cluster of clusters) {
  everything.entries.push({ cluster, sources: sourcesOf(cluster.mentions), mentions: cluster.mentions });
  for (const [story, mentions] of groupBy(cluster.mentions, ([d]) => documents[d].story)) {
    stories[story].entries.push({ cluster, sources: sourcesOf(mentions), mentions });
  }
}

function found({ cluster }) {
  if (!state.query.length) return true;
  if (cluster.words === undefined) {
    const spellings = new Set(cluster.mentions.map(([d, start, end]) => excerpt(documents[d], start, end)));
    cluster.words = fold([cluster.name, ...facts(cluster), ...spellings].join(" "));
  }
  return matches(cluster.words);
}

function facts(cluster) {
  return Object.entries(ROLES).flatMap(([label, roles]) => {
    const names = new Set(roles.flatMap((role) => (cluster.roles[role] ?? []).slice(0, 2)).map((c) => clusters[c].name));
    return names.size ? [`${label}: ${[...names].join(", ")}`] : [];
  });
}

function showStories() {
  const listed = stories.filter((story) => matches(fold(story.title)) || story.entries.some(found));
  const render = (story) =>
    choice("#stories", story.title, [count(story.sources, "source")], () => showClusters(story));
  fill(byId("stories"), [everything, ...listed], render);
  const [all, first] = byId("stories").children;
  (state.query.length || !first ? all : first).click();
}

function showClusters(story) {
  state.story = story;
  const titleMatches = story !== everything && matches(fold(story.title)) && !story.entries.some(found);
  const entries = story.entries.filter((entry) => titleMatches || found(entry));
  entries.sort((a, b) => b.sources - a.sources || b.mentions.length - a.mentions.length);
  const render = ({ cluster, sources, mentions }) => {
    const reach = `${count(sources, "source")}, ${count(mentions.length, "mention")}`;
    return choice("#events, #entities", cluster.name, [reach, ...facts(cluster)], () => showSources(cluster));
  };
  for (const [kind, list] of [["event", "events"], ["entity", "entities"]]) {
    const ofKind = entries.filter((entry) => entry.cluster.kind === kind);
    fill(byId(list), ofKind, render, state.query.length ? "Nothing matches." : "None found.");
  }
  const first = document.querySelector("#events button, #entities button");
  if (first) return first.click();
  byId("sources-heading").textContent = "Sources";
  byId("sources").replaceChildren();
}

function showSources(cluster) {
  const elsewhere = ([d]) => stories[documents[d].story] !== state.story;
  const byDocument = [...groupBy(cluster.mentions, ([d]) => d)].sort((a, b) => elsewhere(a) - elsewhere(b));
  byId("sources-heading").textContent = `${cluster.name}, in ${count(byDocument.length, "document")}`;
  fill(byId("sources"), byDocument, ([d, mentions]) => source(d, mentions, cluster.kind));
}

function source(d, mentions, kind) {
  const doc = documents[d];
  const notes = [doc.date, doc.source !== d && `copy of ${documents[doc.source].id}`].filter(Boolean);
  const text = element("p", {});
  const toggle = element("button", { className: "action" });
  const show = (whole) => {
    text.replaceChildren(highlighted(doc, mentions, kind, whole ? Infinity : CONTEXT));
    toggle.textContent = whole ? "Show only the mentions" : "Show the whole text";
    toggle.onclick = () => show(!whole);
  };
  show(false);
  return element("article", {}, element("h3", {}, doc.id), element("small", {}, notes.join(" · ")), text, toggle);
}

function highlighted(doc, mentions, kind, context) {
  const parts = document.createDocumentFragment();
  const head = (text) => text.slice(0, context).replace(/\s*\S*$/, "");
  const tail = (text) => text.slice(-context).replace(/^\S*\s*/, "");
  let done = 0;
  for (const [, start, end, confidence] of [...mentions].sort((a, b) => a[1] - b[1] || b[2] - a[2])) {
    if (end <= done) continue;
    const gap = excerpt(doc, done, start);
    const isLong = gap.length > (done ? 2 : 1) * context;
    parts.append(isLong ? `${done ? head(gap) : ""} … ${tail(gap)}` : gap);
    const properties = { className: kind, title: `confidence ${confidence}%` };
    parts.append(element("mark", properties, excerpt(doc, Math.max(start, done), end)));
    done = end;
  }
  const rest = excerpt(doc, done, Infinity);
  parts.append(rest.length > context ? `${head(rest)} …` : rest);
  return parts;
}

function enter(list) {
  (list?.querySelector("[aria-current]") ?? list?.querySelector("button"))?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const lists = [...document.querySelectorAll(".list")].filter((list) => list.querySelector("button"));
  const list = event.target.closest(".list");
  const step = { ArrowDown: 1, ArrowUp: -1, ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (event.target === byId("search")) {
    if (!["ArrowDown", "Enter"].includes(event.key)) return;
    enter(lists[1] ?? lists[0]);
  } else if (event.key === "/") {
    byId("search").select();
    byId("search").focus();
  } else if (!step) {
    return;
  } else if (!list) {
    enter(lists[0]);
  } else if (["ArrowLeft", "ArrowRight"].includes(event.key)) {
    enter(lists[lists.indexOf(list) + step]);
  } else if (list !== byId("sources")) {
    const next = list.children[[...list.children].indexOf(event.target) + step];
    next?.focus();
    if (next && !next.matches(".action")) next.click();
  } else {
    return; // the arrows scroll the sources
  }
  event.preventDefault();
});

byId("search").addEventListener("input", (event) => {
  state.query = fold(event.target.value).split(/\s+/).filter(Boolean);
  showStories();
});

const events = clusters.filter((cluster) => cluster.kind === "event").length;
byId("summary").textContent = [
  count(documents.length, "document"),
  count(stories.length, "story", "stories"),
  count(events, "event"),
  count(clusters.length - events, "entity", "entities"),
].join(" · ");
showStories();
