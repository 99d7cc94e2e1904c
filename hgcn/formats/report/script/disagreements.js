// The versions of an event on which sources differ, side by side.

import { articleOf, clusters, groupBy } from "./data.js";
import { element, paged, plain } from "./dom.js";
import { statusName } from "./events.js";
import { openArticle } from "./navigation.js";
import { passages } from "./passages.js";
import { clusterChoice, storyNote } from "./rows.js";
import { dotted, period, sourceCount, sourceName } from "./wording.js";

const NAMED = 4;

function version({ event, about }, { value, mentions }) {
  const told = groupBy(mentions, articleOf);
  const saying = [...told.keys()];
  const link = (article) =>
    // not for Tab, as the event's cards lead there too
    element(
      "button.action",
      { tabindex: -1, onclick: () => openArticle(article, event) },
      sourceName(article),
    );
  return plain(
    "div.version",
    plain("strong", about === "status" ? statusName(value) : value),
    plain("small", dotted(sourceCount(saying), period(saying))),
    passages(saying[0], told.get(saying[0]), { most: 1 }),
    saying.slice(0, NAMED).map((a) => link(a)),
    saying.length > NAMED && plain("small", `and ${saying.length - NAMED} more`),
  );
}

function comparison(disagreement) {
  const { event, about, versions } = disagreement;
  const question = about === "status" ? "Did it happen?" : `How many: ${about}`;
  const title = [plain("span.name", plain("b", clusters.name.at(event))), plain("small", question)];
  return plain(
    "div.disagreement",
    clusterChoice("row.event", event, [title, storyNote(clusters.story[event])]),
    plain(
      "div.versions",
      versions.map((one) => version(disagreement, one)),
    ),
  );
}

export const comparisons = (disagreements, at) =>
  paged(plain("div"), disagreements, comparison, { at, size: 10 });
