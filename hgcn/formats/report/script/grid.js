// A story's events against its sources, to show who left out what.

import {
  articles,
  articlesOf,
  bySource,
  clusters,
  groupBy,
  isDoubtful,
  mentions,
  mentionsIn,
} from "./data.js";
import { action, element, fill, paged, plain } from "./dom.js";
import { statusBadge } from "./events.js";
import { openArticle } from "./navigation.js";
import { clusterChoice } from "./rows.js";
import { isKept, passesFilters } from "./scope.js";
import { byline, date, dotted, number, sourceName } from "./wording.js";

const COLUMNS = 30;
const FEW_COLUMNS = 4; // more need upright headings

/** A source's first article, and for each cluster the [article, mention] pairs of all its copies. */
function column(copies) {
  const pairs = copies.flatMap((article) =>
    mentionsIn(article)
      .filter(isKept)
      .map((m) => [article, m]),
  );
  return { article: copies[0], reports: groupBy(pairs, ([, m]) => mentions.cluster[m]) };
}

function heading({ article }) {
  const title = dotted(articles.headline.at(article), byline(article));
  const label = [plain("b", sourceName(article)), plain("small", date(articles.day.at(article)))];
  const onclick = () => openArticle(article, -1);
  return element(
    "th",
    { scope: "col" },
    element("button", { title, tabindex: -1, onclick }, label),
  );
}

function cell(event, { article, reports }) {
  const pairs = reports.get(event);
  if (!pairs)
    return element("td.absent", {
      "aria-label": "left out",
      title: `Not in ${sourceName(article)}`,
    });
  const isUnsure = pairs.every(([, mention]) => isDoubtful(mention));
  const title = `${isUnsure ? "Perhaps in" : "In"} ${sourceName(article)}`;
  const properties = { title, tabindex: -1, onclick: () => openArticle(pairs[0][0], event) };
  return plain(
    isUnsure ? "td.unsure" : "td",
    element("button", properties, plain(isUnsure ? "span.dot.doubtful" : "span.dot")),
  );
}

export function grid(events, at, { story: chosen, across, sources }) {
  const story = across.stories.length === 1 ? across.stories[0] : chosen;
  if (story < 0)
    return plain("p.empty", "Pick a story to see which of its sources report each event.");
  const all = [...bySource(articlesOf(story).filter(passesFilters)).values()];
  const holder = plain(all.length > FEW_COLUMNS ? "div.grid.many" : "div.grid");
  const show = (first) => {
    const columns = all.slice(first, first + COLUMNS).map(column);
    const name = (event) => [
      plain("span.name", plain("b", clusters.name.at(event)), statusBadge(event)),
      plain("small", `${sources[event]}/${all.length}`),
    ];
    const row = (event) =>
      plain(
        "tr",
        element("th", { scope: "row" }, clusterChoice("row.event", event, name(event))),
        columns.map((source) => cell(event, source)),
      );
    const body = plain("tbody");
    plain("table", plain("thead", plain("tr", plain("td"), columns.map(heading))), body);
    const turning = [
      `Sources ${first + 1} to ${first + columns.length} of ${number(all.length)}`,
      first > 0 && action("Earlier sources", () => show(first - COLUMNS)),
      first + COLUMNS < all.length && action("Later sources", () => show(first + COLUMNS)),
    ];
    fill(
      holder,
      all.length > COLUMNS && plain("p.legend", turning),
      paged(body, events, row, { at }),
    );
  };
  show(0);
  const key = (dot, label) => plain("span", plain(`span.dot.${dot}`), label);
  return [
    plain(
      "p.legend",
      key("", "Reported"),
      key("doubtful", "A doubtful link"),
      key("absent", "Left out"),
    ),
    holder,
  ];
}
