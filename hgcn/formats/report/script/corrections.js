// The reader's corrections, kept by the browser, in the form that `hgcn correct --file` reads.
// They name documents and offsets, which outlast the ids of any one run.

import { articleOf, articles, endOf, kindOf, mentions, mentionsOf, stories } from "./data.js";

const KEY = `hgcn corrections ${location.pathname}`;

/** Where the browser refuses storage, corrections last only as long as the page. */
export const storage = { works: true };
let corrections = [];

/** Read every time, since the report may be open in another tab. */
function stored() {
  try {
    if (storage.works) corrections = JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    storage.works = false;
  }
  return corrections;
}

function save(changed) {
  corrections = changed;
  try {
    localStorage.setItem(KEY, JSON.stringify(changed));
  } catch {
    storage.works = false;
  }
  dispatchEvent(new Event("corrected"));
}

const checksums = new Map();

function checksum({ document: id }) {
  if (!checksums.has(id)) {
    const article = articles.id.indexOf(id);
    const text = article < 0 ? "" : articles.text.at(article);
    const add = (sum, character) => (Math.imul(sum, 31) + character.codePointAt(0)) | 0;
    checksums.set(id, article < 0 ? null : [...text].reduce(add, 0));
  }
  return checksums.get(id);
}

/** Another report at this path may give the same ids to other texts, which are not meant. */
const textsOf = ({ a, b }) => `${checksum(a)} ${checksum(b)}`;
const applies = (correction) => correction.texts === textsOf(correction);

export const allCorrections = () => stored().filter(applies);

const identity = ({ decision, a, b }) => JSON.stringify([decision, a, b]);

export const isMade = (correction) => allCorrections().map(identity).includes(identity(correction));

/** Makes or withdraws these corrections. */
export function setMade(some, areMade) {
  const changed = new Set(some.map(identity));
  const others = stored().filter((one) => !(applies(one) && changed.has(identity(one))));
  const made = areMade ? some.map((one) => ({ ...one, texts: textsOf(one) })) : [];
  save([...others, ...made]);
}

const documentReference = (article) => ({ document: articles.id.at(article) });
const whole = (reference) => ({ ...reference, whole: true });

/** The store counts code points, where JavaScript counts an emoji as two. */
function mentionReference(mention) {
  const article = articleOf(mention);
  const offset = (units) => [...articles.text.at(article).slice(0, units)].length;
  const [start, end] = [mentions.start[mention], endOf(mention)].map(offset);
  return { ...documentReference(article), start, end, kind: kindOf(mentions.cluster[mention]) };
}

const leaving = (a, note) => ({ decision: "different", a, b: whole(a), note });

export const wrongMention = (mention, note) => leaving(mentionReference(mention), note);
export const wrongArticle = (article, note) => leaving(documentReference(article), note);

export const isAnyWrong = (someMentions) =>
  allCorrections().length > 0 && someMentions.some((m) => isMade(wrongMention(m)));

/** A cluster is named by its surest mention that is not marked as wrong. */
export function clusterReference(cluster) {
  const surestFirst = mentionsOf(cluster).sort(
    (a, b) => mentions.confidence[b] - mentions.confidence[a],
  );
  return whole(
    mentionReference(surestFirst.find((m) => !isMade(wrongMention(m))) ?? surestFirst[0]),
  );
}

export function storyReference(story) {
  let article = stories.first[story];
  while (article + 1 < stories.first[story + 1] && isMade(wrongArticle(article))) article++;
  return whole(documentReference(article));
}

/** Links come first, so that what is marked as wrong leaves the linked whole. */
export function asJsonLines() {
  const isSplit = ({ decision }) => decision === "different";
  const ordered = allCorrections().sort((a, b) => isSplit(a) - isSplit(b));
  const line = ({ decision, a, b, note }) => `${JSON.stringify({ decision, a, b, note })}\n`;
  return ordered.map(line).join("");
}
