// Tab stops once in each list. The arrows move inside a pane, and between the panes.

import { place } from "./address.js";
import { byId } from "./dom.js";
import { openView, searchFor } from "./navigation.js";
import { VIEWS } from "./views.js";

const PANES = ["stories", "list", "detail"].map(byId);

const stopsIn = (pane) => [...pane.querySelectorAll(".stop:not([hidden])")];
export const currentStop = (pane) => pane.querySelector("[aria-current]") ?? stopsIn(pane)[0];

export function enter(pane) {
  const target = currentStop(pane) ?? pane;
  target.focus({ preventScroll: pane === byId("detail") });
  if (pane === byId("detail")) pane.scrollTop = 0;
}

function moveWithin(pane, from, step) {
  const stops = stopsIn(pane);
  const next = stops[stops.indexOf(from.closest(".stop")) + step];
  next?.focus();
  if (byId("detail").offsetLeft > 0) next?.dispatchEvent(new Event("preview")); // beside, not over
}

function moveAmongTabs(step) {
  const tabs = [...byId("tabs").children];
  tabs.at((tabs.indexOf(document.activeElement) + step) % tabs.length).click();
}

/** Each of these returns false for a key that it leaves to the browser. */
function arrow(key, target) {
  const step = key === "ArrowDown" || key === "ArrowRight" ? 1 : -1;
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  const pane = PANES.find((one) => one.contains(target));
  if (isSideways && byId("tabs").contains(target)) moveAmongTabs(step);
  else if (!pane) enter(byId(byId("tabs").contains(target) ? "list" : "stories"));
  else if (isSideways) enter(PANES[PANES.indexOf(pane) + step] ?? pane);
  else if (stopsIn(pane).length > 1) moveWithin(pane, target, step);
  else return false; // they scroll an article
}

function inSearchBox(key) {
  if (key === "Enter" || key === "ArrowDown") enter(byId("list"));
  else if (key === "Escape") searchFor("");
  else return false;
}

function elsewhere(key, target) {
  const view = /^[1-9]$/.test(key) && Object.keys(VIEWS)[key - 1];
  if (key.startsWith("Arrow")) return arrow(key, target);
  if (key === "/") {
    byId("search").focus();
    byId("search").select();
  } else if (view) {
    openView(view);
    enter(byId("list"));
  } else if (key === "?") byId("help").showModal();
  else if (key === "Escape" && place.q) searchFor("");
  else if (key === "Enter" && target.matches("mark")) target.click();
  else return false;
}

export function setUpKeyboard() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, form")) return;
    if (event.shiftKey && key.startsWith("Arrow")) return; // selecting text
    const outcome = target === byId("search") ? inSearchBox(key) : elsewhere(key, target);
    if (outcome !== false) event.preventDefault();
  });
}
