// Finds words and "phrases" in the articles, and so in the mentions and clusters that hold them.

import { articles, clusters, endOf, mentions, roles } from "./data.js";

const SPACE = 32;
const ACCENT = 1;
const SHORTEST_PREFIX = 3; // shorter words must match whole

const foldedUnits = new Uint16Array(0x10000);

function foldUnit(unit) {
  const character = String.fromCharCode(unit);
  if (/\p{M}/u.test(character)) return ACCENT;
  if (!/[\p{L}\p{N}]/u.test(character)) return SPACE;
  return character.toLowerCase().normalize("NFD").charCodeAt(0);
}

/** Lower case with no accents, and spaces for punctuation. Every word starts where it did. */
function fold(text) {
  const units = new Uint16Array(text.length).fill(SPACE);
  for (let read = 0, write = 0; read < text.length; read++) {
    const unit = text.charCodeAt(read);
    const folded = foldedUnits[unit] || (foldedUnits[unit] = foldUnit(unit));
    if (folded === SPACE) write = read + 1;
    else if (folded !== ACCENT) units[write++] = folded;
  }
  return new TextDecoder("utf-16le").decode(units);
}

/** A pattern for each word or phrase. Folding leaves no symbol that a pattern would obey. */
export function termsOf(query) {
  const typed = query.match(/["“”][^"“”]*["“”]?|[^\s"“”]+/g) ?? [];
  return typed.flatMap((part) => {
    const words = fold(part).trim().split(/ +/);
    const last = words.at(-1);
    const isWhole = /["“”]$/.test(part) || last.length < SHORTEST_PREFIX;
    // Looking behind for the space is twice as fast as starting with it.
    const parts = [`${words[0]}(?<= ${words[0]})`, ...words.slice(1)];
    const pattern = new RegExp(`${parts.join(" +")}${isWhole ? "(?= )" : ""}`, "g");
    return last ? [{ pattern, length: words.join(" ").length }] : [];
  });
}

/** The [start, end] of each match in one text, in order. */
export function matchesIn(text, terms) {
  const folded = terms.length ? fold(` ${text} `) : "";
  const matches = terms.flatMap(({ pattern }) => [...folded.matchAll(pattern)]);
  return matches.map((m) => [m.index - 1, m.index - 1 + m[0].length]).sort((a, b) => a[0] - b[0]);
}

const LABELS = [articles.headline, articles.outlet, articles.id];
const folded = new Map([articles.text, clusters.name, ...LABELS].map((c) => [c, fold(c.joined)]));

/** Calls `found(row, start, end)` for each match in a column. */
function scan(column, { pattern, length }, found) {
  const text = folded.get(column);
  for (let row = 0; pattern.test(text);) {
    const end = pattern.lastIndex;
    while (column.starts[row + 1] <= end) row++;
    const start = end - length - column.starts[row];
    if (start >= 0) found(row, start, start + length);
  }
}

function find(term) {
  const inArticles = new Uint8Array(articles.id.length);
  const inClusters = new Uint8Array(clusters.id.length);
  let next = 0;
  scan(articles.text, term, (article, start, end) => {
    inArticles[article] = 1;
    const last = articles.first[article + 1];
    next = Math.max(next, articles.first[article]);
    while (next < last && endOf(next) <= start) next++;
    for (let m = next; m < last && mentions.start[m] < end; m++) {
      const holdsIt = mentions.start[m] <= start && endOf(m) >= end;
      if (holdsIt && !mentions.pronoun[m]) inClusters[mentions.cluster[m]] = 1;
    }
  });
  for (const column of LABELS) scan(column, term, (article) => (inArticles[article] = 1));
  scan(clusters.name, term, (cluster) => (inClusters[cluster] = 1));
  for (let role = 0; role < roles.event.length; role++) {
    inClusters[roles.event[role]] |= inClusters[roles.entity[role]];
  }
  return { articles: inArticles, clusters: inClusters };
}

let earlier = new Map(); // typing changes only the last term

/** Flags for the articles and clusters that have every term. An event has its participants' words. */
export function search(terms) {
  earlier = new Map(terms.map((t) => [t.pattern.source, earlier.get(t.pattern.source) ?? find(t)]));
  const inAll = (table) => {
    const [first, ...rest] = [...earlier.values()].map((found) => found[table]);
    const flags = first.slice();
    for (const other of rest) for (let n = 0; n < flags.length; n++) flags[n] &= other[n];
    return flags;
  };
  return { articles: inAll("articles"), clusters: inAll("clusters") };
}
