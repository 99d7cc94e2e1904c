// An article's text with its mentions and the search's matches marked.

import { articles, endOf, isDoubtful, kindOf, mentions } from "./data.js";
import { plain } from "./dom.js";
import { currentScope } from "./scope.js";
import { matchesIn } from "./search.js";

const CONTEXT = 130;

/** The class names of a mention's mark. */
export const markOf = (mention) =>
  `mark.${kindOf(mentions.cluster[mention])}${isDoubtful(mention) ? ".doubtful" : ""}`;

function withMatches(text, start, end, matches) {
  const parts = [];
  for (const [from, to] of matches) {
    if (to <= start || from >= end) continue;
    parts.push(text.slice(start, Math.max(from, start)));
    parts.push(plain("span.match", text.slice(Math.max(from, start), (start = Math.min(to, end)))));
  }
  return [...parts, text.slice(start, end)].filter(Boolean);
}

/** Mentions come in the text's order, and may nest. `draw` makes the empty element of each. */
function marked(text, [start, end], someMentions, draw, matches) {
  const open = [{ node: plain("p.passage"), end }];
  const [{ node: passage }] = open;
  const write = (upTo) => {
    open.at(-1).node.append(...withMatches(text, start, upTo, matches));
    start = upTo;
  };
  const closeUpTo = (offset) => {
    for (; open.length && open.at(-1).end <= offset; open.pop()) write(open.at(-1).end);
  };
  for (const mention of someMentions) {
    closeUpTo(mentions.start[mention]);
    write(mentions.start[mention]);
    const [parent, node] = [open.at(-1), draw(mention)];
    parent.node.append(node);
    open.push({ node, end: Math.min(endOf(mention), parent.end) });
  }
  closeUpTo(end);
  return passage;
}

// Three small letters before the stop, so that "Mr." and "U.S." end no sentence. A line that
// goes on in lower case was only wrapped.
const SENTENCE_BREAK = /\s*\n\s*(?![\sa-z])|(?<=[a-z]{3} ?[.!?]["”’]?) +(?=["“A-Z])/g;

/** The sentence around a span, or of a long one some whole words on each side. */
function context(text, start, end) {
  const [from, to] = [Math.max(start - CONTEXT, 0), Math.min(end + CONTEXT, text.length)];
  const near = text.slice(from, to);
  const gaps = (pattern) =>
    [...near.matchAll(pattern)].map((m) => [from + m.index, from + m.index + m[0].length]);
  const [breaks, spaces] = [gaps(SENTENCE_BREAK), gaps(/\s+/g)];
  const [isBefore, isAfter] = [(gap) => gap[1] <= start, (gap) => gap[0] >= end];
  const before = breaks.findLast(isBefore) ?? (from > 0 ? spaces.find(isBefore) : null);
  const after = breaks.find(isAfter) ?? (to < text.length ? spaces.findLast(isAfter) : null);
  return {
    start: before?.[1] ?? from,
    isCutBefore: from > 0 && !breaks.includes(before),
    end: after?.[0] ?? to,
    isCutAfter: to < text.length && !breaks.includes(after),
  };
}

/** Contexts that overlap are joined. */
function excerpts(text, spans, most) {
  const joined = [];
  for (const span of spans) {
    const [last, next] = [joined.at(-1), context(text, ...span)];
    if (!last || next.start > last.end) {
      if (joined.length === most) break;
      joined.push(next);
    } else if (next.end > last.end)
      Object.assign(last, { end: next.end, isCutAfter: next.isCutAfter });
  }
  return joined;
}

const plainMark = (mention) => plain(markOf(mention));

/** The passages around these mentions, or with none, around the search's matches. */
export function passages(article, someMentions, { most = Infinity, draw = plainMark } = {}) {
  const text = articles.text.at(article);
  const matches = matchesIn(text, currentScope().terms);
  const spans = someMentions.length
    ? someMentions.map((m) => [mentions.start[m], endOf(m)])
    : matches;
  return excerpts(text, spans, most).map(({ start, end, isCutBefore, isCutAfter }) => {
    const inside = someMentions.filter((m) => start <= mentions.start[m] && endOf(m) <= end);
    const passage = marked(text, [start, end], inside, draw, matches);
    if (isCutBefore) passage.prepend("… ");
    if (isCutAfter) passage.append(" …");
    return passage;
  });
}

/** The first line, and the rest. */
export function wholeText(article, someMentions, draw) {
  const text = articles.text.at(article);
  const matches = matchesIn(text, currentScope().terms);
  const split = text.match(/^\s*.*\s*/)[0].length;
  const part = (start, end) => {
    const inside = someMentions.filter(
      (m) => start <= mentions.start[m] && mentions.start[m] < end,
    );
    return marked(text, [start, end], inside, draw, matches);
  };
  return [part(0, split), part(split, text.length)];
}
