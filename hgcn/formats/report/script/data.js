// The collection, as tables.py lays it out. A story, article, cluster or mention is its row number.

import { offsets, unpack } from "./columns.js";

const packed = JSON.parse(document.getElementById("data").textContent);

export const { leftOut, types, roleNames, disagreements } = packed;
export const { stories, articles, clusters, mentions, roles, orders } = await unpack(packed.tables);

stories.first = offsets(stories.articles);
articles.first = offsets(articles.mentions);
clusters.firstRole = offsets(clusters.roles);

const DOUBTFUL_UNDER = 50;

export const range = (start, end) => Array.from({ length: end - start }, (_, n) => start + n);
const rowsOf = (starts, row) => range(starts[row], starts[row + 1]);

export const articlesOf = (story) => rowsOf(stories.first, story);
export const mentionsIn = (article) => rowsOf(articles.first, article);
export const rolesOf = (event) => rowsOf(clusters.firstRole, event);

export const typeOf = (cluster) => types[clusters.type[cluster]];
export const isEvent = (cluster) => clusters.type[cluster] === 0;
export const kindOf = (cluster) => (isEvent(cluster) ? "event" : "entity");
export const endOf = (mention) => mentions.start[mention] + mentions.length[mention];

/** A mention that stands alone makes no link, so its confidence is not held against it. */
export const linkConfidence = (mention) =>
  clusters.linked[mentions.cluster[mention]] ? mentions.confidence[mention] : 100;
export const isDoubtful = (mention) => linkConfidence(mention) < DOUBTFUL_UNDER;

export function mentionsOf(cluster) {
  const found = [];
  for (let m = -1; (m = mentions.cluster.indexOf(cluster, m + 1)) >= 0;) found.push(m);
  return found;
}

export function articleOf(mention) {
  let [low, high] = [0, articles.story.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (articles.first[middle] <= mention) low = middle;
    else high = middle;
  }
  return low;
}

export const textOf = (mention) =>
  articles.text.at(articleOf(mention)).slice(mentions.start[mention], endOf(mention));

export function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    const name = key(item);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(item);
  }
  return groups;
}

/** An article and its copies are one source. */
export const bySource = (someArticles) => groupBy(someArticles, (a) => articles.source[a]);
