// The rows that stand for an event, an entity or an article in a list.

import { articles, clusters, isEvent, stories, typeOf } from "./data.js";
import { badge, element, plain, stop } from "./dom.js";
import { parties, statusBadge } from "./events.js";
import { followEntity, openArticle, openCluster } from "./navigation.js";
import { passages } from "./passages.js";
import { currentScope } from "./scope.js";
import { byline, count, dotted } from "./wording.js";

const NAMED = 2;

/** `open` takes the kind of step, since the arrow keys preview rows without filling the history. */
export function choice(selector, key, open, children, choose = open) {
  const properties = {
    "data-key": key,
    onclick: () => choose(),
    onpreview: () => open({ run: "arrows" }),
  };
  return stop(`button.${selector}`, properties, children);
}

export const clusterChoice = (selector, cluster, children, choose) =>
  choice(selector, `cluster ${cluster}`, (step) => openCluster(cluster, step), children, choose);

/** A bar for the share of its story's sources that report a cluster. Its doubtful part is hatched. */
export function reach(cluster) {
  const scope = currentScope();
  const [all, sure] = [scope.sources[cluster], scope.sureSources[cluster]];
  const story = isEvent(cluster) ? clusters.story[cluster] : scope.story;
  const most = story < 0 ? scope.sources[scope.entities[0]] : scope.across.sourcesIn.get(story);
  const title = dotted(count(all, "source"), sure < all && `${all - sure} only by doubtful links`);
  const bar = element("span.bar", { "--all": all / most, "--sure": sure / most });
  return element("span.reach", { title }, plain("span.sources", count(all, "source")), bar);
}

function facts(event) {
  const fact = ([label, entities]) => {
    const names = [...new Set(entities.map((entity) => clusters.name.at(entity)))];
    const rest = names.length > NAMED ? ` +${names.length - NAMED}` : "";
    return plain("span.fact", plain("i", label), ` ${names.slice(0, NAMED).join(", ")}${rest}`);
  };
  return plain("small.facts", parties(event).map(fact));
}

export function storyNote(story) {
  const scope = currentScope();
  return (
    scope.story < 0 &&
    scope.across.stories.length > 1 &&
    plain("small.story", stories.title.at(story))
  );
}

export function eventRow(event, selector = "row.event") {
  const name = plain("b", clusters.name.at(event));
  const parts = [plain("span.name", name, statusBadge(event)), reach(event), facts(event)];
  return clusterChoice(selector, event, [...parts, storyNote(clusters.story[event])]);
}

export function entityRow(entity) {
  const name = plain(
    "span.name",
    plain("b", clusters.name.at(entity)),
    typeOf(entity) !== "other" && badge(typeOf(entity)),
  );
  return clusterChoice("row.entity", entity, [name, reach(entity)], () => followEntity(entity));
}

export function articleRow(article) {
  const isCopy = articles.isCopy[article] > 0;
  const size = count(articles.mentions[article], "mention");
  return choice("row", `article ${article}`, (step) => openArticle(article, -1, step), [
    plain("span.name", plain("b", articles.headline.at(article)), isCopy && badge("copy")),
    plain("small", dotted(byline(article), size)),
    storyNote(articles.story[article]),
    currentScope().terms.length > 0 && passages(article, [], { most: 1 }),
  ]);
}
