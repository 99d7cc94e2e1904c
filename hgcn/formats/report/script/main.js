// Draws the panes for the reader's place. A pane is drawn again only when what it shows changes.

import { FILTERS, NARROWING, follow, go, notes, place, unset } from "./address.js";
import { reader } from "./article.js";
import { articles, leftOut, orders, stories } from "./data.js";
import { byId, fill } from "./dom.js";
import { drawFilters, setUpFilters, showFilters } from "./filters.js";
import { currentStop, setUpKeyboard } from "./keyboard.js";
import { drawLinking, setUpMarking } from "./marking.js";
import { currentScope } from "./scope.js";
import { sources } from "./sources.js";
import { drawStories } from "./stories.js";
import { currentSelection, currentView, drawView, selectedRow } from "./views.js";
import { count, dotted, storyCount } from "./wording.js";

const drawnFor = new Map();

/** Whether a pane now `shows` something else than when it was last drawn. */
function isStale(id, shows) {
  const [before, now] = [drawnFor.get(id), JSON.stringify(shows)];
  drawnFor.set(id, now);
  return before !== now;
}

/** Marks the row with this key, and makes it the one that Tab reaches. */
function markCurrent(pane, key) {
  for (const row of pane.querySelectorAll(".stop")) {
    row.tabIndex = -1;
    if (key && row.dataset.key === key) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
  currentStop(pane)?.setAttribute("tabindex", 0);
  pane.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** A list is also drawn again if the row with this key is on a page that it has not drawn. */
function drawList(id, shows, key, draw) {
  const pane = byId(id);
  if (isStale(id, shows) || (key && !pane.querySelector(`[data-key="${key}"]`))) {
    draw();
    pane.scrollTop = 0;
  }
  markCurrent(pane, key);
}

function drawDetail(shows, scope, { cluster, article }) {
  if (!isStale("detail", [shows, cluster, article])) return;
  const pane = byId("detail");
  if (article >= 0) fill(pane, reader(article, cluster));
  else fill(pane, cluster >= 0 && sources(cluster, scope));
  markCurrent(pane);
  pane.scrollTop = notes().scroll ?? 0;
  const sought = pane.querySelector(".chosen") ?? pane.querySelector(".reader .match");
  if (notes().scroll === undefined) sought?.scrollIntoView({ block: "center" });
}

/** A narrow screen shows one pane: the last in which the reader has chosen something. */
function frontPane(selection) {
  if (selection.isChosen) return "detail";
  return ["story", "all", "q", "entity"].some((key) => place[key]) ? "list" : "stories";
}

function showFront(pane) {
  document.body.dataset.front = pane;
}

/** Drawing may have removed or hidden what had the focus, in the pane `before`. */
function keepFocus(before) {
  const isShown = (part) => getComputedStyle(part).visibility === "visible";
  const isKept = document.activeElement !== document.body && isShown(document.activeElement);
  if (!before || isKept) return;
  const pane = isShown(before) ? before : byId(document.body.dataset.front);
  const target = pane.querySelector('[aria-selected="true"]') ?? currentStop(pane);
  target?.focus({ preventScroll: true });
}

function draw() {
  const focused = document.activeElement.closest("#stories, #tabs, #list, #detail");
  const scope = currentScope();
  const [view, selection] = [currentView(scope), currentSelection(scope)];
  const narrowed = NARROWING.map((key) => place[key]);
  const { at, key } = selectedRow(scope, selection);
  showFront(frontPane(selection));
  drawFilters();
  drawList("stories", narrowed, `story ${scope.story}`, () => drawStories(scope));
  drawList("list", [narrowed, scope.story, view, place.minor], key, () => drawView(scope, at));
  drawDetail([narrowed, scope.story], scope, selection);
  drawLinking(scope.story, selection.cluster);
  document.title = `${byId("heading").firstChild.textContent} · hgcn`;
  keepFocus(focused);
}

byId("summary").textContent = dotted(
  count(articles.id.length, "article"),
  storyCount(stories.id.length),
  count(orders.events.length, "event"),
  count(orders.entities.length, "entity", "entities"),
);
byId("left-out").hidden = !leftOut;
byId("left-out").textContent = leftOut;
byId("show-help").onclick = () => byId("help").showModal();
byId("to-stories").onclick = () => {
  if (place.q || place.entity) showFront("stories");
  else go(unset(["story", "all", "cluster", "article"]));
};
byId("to-list").onclick = () => go(unset(["cluster", "article"]));
setUpFilters();
setUpKeyboard();
setUpMarking();
follow(draw);
showFilters(FILTERS.some((key) => place[key]));
document.body.removeAttribute("aria-busy");
