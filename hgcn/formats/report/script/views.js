// The middle pane: one story, or all of them, seen in one of several ways.

import { NARROWING, place } from "./address.js";
import { bySource, clusters, stories } from "./data.js";
import { comparisons } from "./disagreements.js";
import { action, byId, element, fill, paged, plain } from "./dom.js";
import { grid } from "./grid.js";
import { missedLinkButton, storySide } from "./marking.js";
import { chosen, leaveEntity, openCluster, openView } from "./navigation.js";
import { articleRow, entityRow, eventRow } from "./rows.js";
import { timeline } from "./timeline.js";
import { capitalised, count, dotted, number, period, sourceCount, storyCount } from "./wording.js";

const rows = (row) => (items, at) => paged(plain("div"), items, (item) => row(item), { at });

/** `items` names a list of the scope, and `opens` says what choosing one of them opens. */
export const VIEWS = {
  events: { items: "events", draw: rows(eventRow), isCounted: true },
  timeline: { items: "timeline", draw: timeline },
  coverage: { items: "events", draw: grid },
  disagreements: {
    items: "disagreements",
    draw: comparisons,
    isCounted: true,
    opens: ({ event }) => ({ cluster: event }),
    none: "No sources differ on a count, or on whether something happened.",
  },
  entities: { items: "entities", draw: rows(entityRow), isCounted: true },
  articles: {
    items: "articles",
    draw: rows(articleRow),
    isCounted: true,
    opens: (article) => ({ article }),
  },
};

/** Unless the reader chose, the first view that has something to show. */
export function currentView(scope) {
  if (Object.hasOwn(VIEWS, place.view)) return place.view;
  return ["events", "entities", "articles"].find((name) => scope[name].length) ?? "events";
}

const opened = (view, item) => ({
  cluster: -1,
  article: -1,
  ...(view.opens?.(item) ?? { cluster: item }),
});

/** The cluster and article of the last pane. -1 is none. */
export function currentSelection(scope) {
  const { cluster, article } = chosen();
  if (cluster >= 0 || article >= 0) return { cluster, article, isChosen: true };
  const view = VIEWS[currentView(scope)];
  if (scope.entity >= 0 || !scope[view.items].length) return { cluster: scope.entity, article };
  return opened(view, scope[view.items][0]);
}

function following(entity) {
  const name = action(clusters.name.at(entity), () => openCluster(entity));
  const leave = action("Show everything", leaveEntity);
  return plain("p.following", plain("span", "Only what involves ", name), leave);
}

function size({ story, entity, allowed, across }) {
  if (story < 0 && (place.q || entity >= 0)) return `In ${storyCount(across.stories.length)}`;
  const copies = allowed.length - bySource(allowed).size;
  return dotted(sourceCount(allowed), copies && count(copies, "copy", "copies"), period(allowed));
}

function heading(scope) {
  const { story, entity } = scope;
  const whole = place.q ? "Search results" : entity >= 0 ? clusters.name.at(entity) : "All stories";
  return [
    plain("h2", story < 0 ? whole : stories.title.at(story)),
    plain("small", size(scope)),
    story >= 0 && missedLinkButton(storySide(story)),
    entity >= 0 && following(entity),
  ];
}

function tab(name, scope, current) {
  const { items, isCounted } = VIEWS[name];
  const isCurrent = name === current;
  const properties = {
    role: "tab",
    "aria-selected": String(isCurrent),
    tabindex: isCurrent ? 0 : -1,
    "data-view": name,
    onclick: () => openView(name),
  };
  return element(
    "button",
    properties,
    capitalised(name),
    isCounted && plain("small", number(scope[items].length)),
  );
}

/** The place and key of the selection's row in the current view, if it has one. */
export function selectedRow(scope, { cluster, article }) {
  const { items } = VIEWS[currentView(scope)];
  const [kind, row] = items === "articles" ? ["article", article] : ["cluster", cluster];
  const listed = items === "disagreements" ? scope[items].map(({ event }) => event) : scope[items];
  const at = listed.indexOf(row);
  return { at, key: at >= 0 && `${kind} ${row}` };
}

export function drawView(scope, at) {
  const name = currentView(scope);
  const { items, draw, none = "None found." } = VIEWS[name];
  const tabs = Object.keys(VIEWS).map((other) => tab(other, scope, name));
  const excuse = NARROWING.some((key) => place[key]) ? "Nothing matches here." : none;
  fill(byId("heading"), heading(scope));
  fill(byId("tabs"), tabs);
  fill(
    byId("list"),
    scope[items].length ? draw(scope[items], at, scope) : plain("p.empty", excuse),
  );
}
