// What the reader's place leaves of the collection: its story, entity, search and filters.

import { NARROWING, place } from "./address.js";
import {
  articles,
  bySource,
  clusters,
  disagreements,
  groupBy,
  isDoubtful,
  isEvent,
  linkConfidence,
  mentions,
  orders,
  range,
  roles,
  stories,
  types,
} from "./data.js";
import { search, termsOf } from "./search.js";

const inSourceOrder = range(0, articles.id.length).sort(
  (a, b) => articles.source[a] - articles.source[b],
);

/** Computes again only when one of these keys of the place has changed. */
function dependingOn(keys, compute) {
  let last = {};
  return () => {
    const key = JSON.stringify(keys.map((name) => place[name]));
    if (key !== last.key) last = { key, value: compute() };
    return last.value;
  };
}

export function passesFilters(article) {
  if (place.outlet && articles.outlet.at(article) !== place.outlet) return false;
  if (!place.from && !place.to) return true;
  const day = articles.day.at(article);
  return day !== "" && day >= place.from && (!place.to || day <= place.to);
}

const leastConfidence = () => Number(place.confidence) || 0;
export const isKept = (mention) => linkConfidence(mention) >= leastConfidence();

/** Flags for the events in which a chosen entity takes part. */
function eventsWith(isChosen) {
  const flags = new Uint8Array(clusters.id.length);
  for (let role = 0; role < roles.event.length; role++) {
    if (isChosen(roles.entity[role])) flags[roles.event[role]] = 1;
  }
  return flags;
}

/** An entity, its events, and the others who take part in them. */
function around(entity) {
  const flags = eventsWith((other) => other === entity);
  for (let role = 0; role < roles.event.length; role++) {
    if (flags[roles.event[role]]) flags[roles.entity[role]] = 1;
  }
  flags[entity] = 1;
  return flags;
}

function ofType(type) {
  const flags = eventsWith((entity) => clusters.type[entity] === type);
  for (let c = 0; c < flags.length; c++) if (clusters.type[c] === type) flags[c] = 1;
  return flags;
}

/** The search, entity and filters, which hold across stories. */
const narrowing = dependingOn(NARROWING, () => {
  const terms = termsOf(place.q);
  const found = terms.length ? search(terms) : null;
  const named = clusters.id.indexOf(place.entity);
  const entity = named >= 0 && !isEvent(named) ? named : -1;
  const type = types.indexOf(place.type, 1);
  const wanted = new Uint8Array(clusters.id.length).fill(1);
  for (const flags of [found?.clusters, entity >= 0 && around(entity), type > 0 && ofType(type)]) {
    if (flags) for (let c = 0; c < wanted.length; c++) wanted[c] &= flags[c];
  }
  const allowed = inSourceOrder.filter(passesFilters);
  const least = leastConfidence();
  const has = (article, isSought) => {
    for (let m = articles.first[article]; m < articles.first[article + 1]; m++) {
      if (isSought(mentions.cluster[m]) && linkConfidence(m) >= least) return true;
    }
    return false;
  };
  const about = entity < 0 ? allowed : allowed.filter((a) => has(a, (c) => c === entity));
  const listed = found ? about.filter((a) => found.articles[a]) : about;
  const leads = found ? about.filter((a) => found.articles[a] || has(a, (c) => wanted[c])) : about;
  const matching = [...new Set(leads.map((a) => articles.story[a]))].sort((a, b) => a - b);
  const byStory = groupBy(allowed, (a) => articles.story[a]);
  const sourcesIn = new Map([...byStory].map(([story, own]) => [story, bySource(own).size]));
  return { terms, entity, wanted, allowed, sourcesIn, articles: listed, stories: matching };
});

/** For each wanted cluster, how many of these articles' sources report it, and how many surely. */
function countSources(someArticles, wanted) {
  const [all, sure, lastSeen, lastSure] = range(0, 4).map(() => new Uint32Array(wanted.length));
  const least = leastConfidence();
  for (const article of someArticles) {
    const source = articles.source[article] + 1;
    for (let m = articles.first[article]; m < articles.first[article + 1]; m++) {
      const cluster = mentions.cluster[m];
      if (!wanted[cluster] || linkConfidence(m) < least) continue;
      if (lastSeen[cluster] !== source) all[cluster]++;
      lastSeen[cluster] = source;
      if (isDoubtful(m)) continue;
      if (lastSure[cluster] !== source) sure[cluster]++;
      lastSure[cluster] = source;
    }
  }
  return { sources: all, sureSources: sure };
}

/** `filter` is several times slower on a typed array. */
function flagged(order, flags) {
  const kept = new Uint32Array(order.length);
  let size = 0;
  for (let n = 0; n < order.length; n++) if (flags[order[n]]) kept[size++] = order[n];
  return kept.subarray(0, size);
}

/** `story` is -1 for all stories, and `entity` is -1 for none. */
export const currentScope = dependingOn(["story", "all", "minor", ...NARROWING], () => {
  const across = narrowing();
  const named = stories.id.indexOf(place.story);
  const isOpen = place.all || place.q || place.entity;
  const story = named >= 0 || isOpen ? named : (across.stories[0] ?? -1);
  const inStory = (list) => (story < 0 ? list : list.filter((a) => articles.story[a] === story));
  const allowed = inStory(across.allowed);
  const { sources, sureSources } = countSources(allowed, across.wanted);
  const entities = flagged(orders.entities, sources);
  if (story >= 0) entities.sort((a, b) => sources[b] - sources[a]);
  const inTime = flagged(orders.timeline, sources);
  const notable = flagged(inTime, clusters.isNotable);
  return {
    across,
    story,
    allowed,
    sources,
    sureSources,
    entities,
    terms: across.terms,
    entity: across.entity,
    articles: inStory(across.articles),
    events: flagged(orders.events, sources),
    timeline: place.minor || !notable.length ? inTime : notable,
    minorEvents: notable.length && inTime.length - notable.length,
    disagreements: disagreements.filter(({ event }) => sources[event]),
  };
});
