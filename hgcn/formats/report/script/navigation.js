// Where choosing a story, cluster or article leads.

import { go, notes, place, unset } from "./address.js";
import { articleOf, articles, clusters, isEvent, mentionsOf, stories } from "./data.js";
import { currentScope } from "./scope.js";

const PLACE_KEYS = ["story", "all", "entity", "view", "cluster", "article"];
const NOTHING_OPEN = unset(["cluster", "article"]);

const inStory = (story) =>
  story < 0 ? { story: "", all: "1" } : { story: stories.id.at(story), all: "" };

/** The cluster and article that the address names. -1 is none. */
export const chosen = () => ({
  cluster: clusters.id.indexOf(place.cluster),
  article: articles.id.indexOf(place.article),
});

/** The list beside what is opened stays, unless it is another story's. */
function beside(someArticles) {
  const { story } = currentScope();
  const holdsOne = story < 0 || someArticles.some((a) => articles.story[a] === story);
  return inStory(holdsOne ? story : articles.story[someArticles[0]]);
}

export const openStory = (story, step) => go({ ...inStory(story), ...NOTHING_OPEN }, step);

export const openView = (view) => go({ ...inStory(currentScope().story), view, ...NOTHING_OPEN });

export function openCluster(cluster, step) {
  const where = beside(mentionsOf(cluster).map(articleOf));
  go({ ...where, cluster: clusters.id.at(cluster), article: "" }, step);
}

/** With a cluster, the article opens at its first mention. */
export function openArticle(article, cluster, step) {
  const id = cluster >= 0 ? clusters.id.at(cluster) : "";
  go({ ...beside([article]), cluster: id, article: articles.id.at(article) }, step);
}

/** Narrows the stories, events and articles to those of an entity. */
export function followEntity(entity, view = "events") {
  go({ ...unset(PLACE_KEYS), q: "", entity: clusters.id.at(entity), view }, { beforeSearch: null });
}

export const leaveEntity = () => go({ entity: "", ...inStory(currentScope().story) });

/** A search looks in every story. Clearing it keeps what was picked from it, or else goes back. */
export function searchFor(q) {
  const { beforeSearch } = notes();
  if (q) {
    const present = Object.fromEntries(PLACE_KEYS.map((key) => [key, place[key]]));
    const step = { run: "search", beforeSearch: place.q ? beforeSearch : present };
    return go({ ...unset(PLACE_KEYS), q }, step);
  }
  const { cluster, article } = chosen();
  if (article >= 0) return go({ q, view: "articles", ...inStory(articles.story[article]) });
  if (cluster < 0) return go({ q, ...(place.story ? {} : (beforeSearch ?? { all: "1" })) });
  const story = articles.story[articleOf(mentionsOf(cluster)[0])];
  const view = place.view || (isEvent(cluster) ? "" : "entities");
  go({ q, view, ...(place.story ? {} : inStory(story)) });
}
