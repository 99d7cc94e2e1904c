// An event or entity: what is known of it, and a card for each source that mentions it.

import { confidenceNote, copyNote, headed } from "./article.js";
import { isAnyWrong } from "./corrections.js";
import {
  articleOf,
  articles,
  bySource,
  clusters,
  groupBy,
  isDoubtful,
  isEvent,
  kindOf,
  mentionsOf,
  stories,
  typeOf,
} from "./data.js";
import { action, element, fill, paged, plain, stop } from "./dom.js";
import { dateOf, parties, statusBadge } from "./events.js";
import { clusterSide, missedLinkButton, wrongMergeBoxes } from "./marking.js";
import { followEntity, openArticle, openCluster, openStory } from "./navigation.js";
import { markOf, passages } from "./passages.js";
import { isKept, passesFilters } from "./scope.js";
import { count, dotted, sourceName, storyCount } from "./wording.js";

const PASSAGES = 3;
const CARDS = 10;

function facts(event) {
  const fact = (label, value) => [plain("dt", label), plain("dd", value)];
  const chip = (entity) =>
    element("button.chip", { onclick: () => openCluster(entity) }, clusters.name.at(entity));
  return plain(
    "dl",
    parties(event).map(([label, entities]) => fact(label, entities.map(chip))),
    dateOf(event) && fact("Date", dateOf(event)),
  );
}

function card(cluster, [article, ...copies], told) {
  const own = told.get(article);
  const draw = (m) => element(markOf(m), { title: confidenceNote(m) });
  const [heading, body] = headed(article, "h4", passages(article, own, { most: PASSAGES, draw }));
  const inAllCopies = [article, ...copies].flatMap((a) => told.get(a));
  const correct = () => {
    fill(body, wrongMergeBoxes(inAllCopies));
    body.querySelector("input").focus();
  };
  if (isAnyWrong(inAllCopies)) correct();
  const copyLinks = copies.map((a, n) => [
    n > 0 && ", ",
    action(sourceName(a), () => openArticle(a, cluster)),
  ]);
  const read = () => openArticle(article, cluster);
  return stop(
    `article.card${own.every(isDoubtful) ? ".doubtful" : ""}`,
    {
      onkeydown: ({ key, target, currentTarget }) =>
        key === "Enter" && target === currentTarget && read(),
    },
    heading,
    body,
    copies.length
      ? plain("p.note", "The same text, counted as one source, is in ", copyLinks)
      : copyNote(article),
    plain(
      "footer",
      action("Read the article", read),
      plain(
        "small",
        dotted(count(own.length, "mention"), own.every(isDoubtful) && "doubtful link"),
      ),
      clusters.linked[cluster] > 0 && action("Wrong merge…", correct),
    ),
  );
}

export function sources(cluster, scope) {
  const all = mentionsOf(cluster);
  const kept = all.filter((m) => isKept(m) && passesFilters(articleOf(m)));
  const told = groupBy(kept, articleOf);
  const storyOf = ([article]) => articles.story[article];
  const isElsewhere = (source) => storyOf(source) !== scope.story;
  const cards = [...bySource([...told.keys()]).values()].sort(
    (a, b) => isElsewhere(a) - isElsewhere(b),
  );
  const byStory = groupBy(cards, storyOf);
  const entry = (source, n) => {
    const story = storyOf(source);
    const startsStory =
      (n === 0 || storyOf(cards[n - 1]) !== story) && (byStory.size > 1 || story !== scope.story);
    const size = plain("small", count(byStory.get(story).length, "source"));
    return [
      startsStory &&
        plain(
          "h3",
          action(stories.title.at(story), () => openStory(story)),
          size,
        ),
      card(cluster, source, told),
    ];
  };
  const copies = told.size - cards.length;
  const reach = dotted(
    count(cards.length, "source") + (byStory.size > 1 ? ` in ${storyCount(byStory.size)}` : ""),
    copies > 0 && count(copies, "copy", "copies"),
    count(kept.length, "mention"),
    kept.length < all.length && `${all.length - kept.length} hidden by the filters`,
  );
  const ownViews = !isEvent(cluster) && [
    action("Its stories and events", () => followEntity(cluster)),
    action("Its timeline", () => followEntity(cluster, "timeline")),
  ];
  return [
    plain(
      `div.about.${kindOf(cluster)}`,
      plain("small.kind", typeOf(cluster) === "other" ? "entity" : typeOf(cluster)),
      plain("h2", clusters.name.at(cluster), statusBadge(cluster)),
      plain("small.counts", reach),
      isEvent(cluster) && facts(cluster),
      plain("footer", ownViews, missedLinkButton(clusterSide(cluster))),
    ),
    paged(plain("div"), cards, entry, { size: CARDS }),
  ];
}
