// The search box and the filters, which show and change the place.

import { FILTERS, go, place, unset } from "./address.js";
import { articles, range, types } from "./data.js";
import { byId, element } from "./dom.js";
import { searchFor } from "./navigation.js";
import { capitalised } from "./wording.js";

const form = byId("filters");
const distinct = (column) =>
  [...new Set(range(0, column.length).map((row) => column.at(row)))].filter(Boolean);

export function setUpFilters() {
  const option = (value, label) => element("option", { value }, label);
  const [outlets, days] = [distinct(articles.outlet), distinct(articles.day)];
  for (const outlet of outlets.sort(new Intl.Collator("en").compare)) {
    form.elements.outlet.append(option(outlet, outlet));
  }
  form.elements.type.append(...types.slice(1).map((type) => option(type, capitalised(type))));
  form.elements.outlet.disabled = !outlets.length;
  form.elements.from.disabled = form.elements.to.disabled = !days.length;
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = form.onchange = ({ target }) => {
    const isUnset = target.name === "confidence" && target.value === "0";
    go({ [target.name]: isUnset ? "" : target.value }, { run: target.name });
  };
  byId("clear-filters").onclick = () => go(unset(FILTERS));
  byId("search").oninput = ({ target }) => searchFor(target.value);
  byId("show-filters").onclick = () => showFilters(form.hidden);
}

export function showFilters(isShown) {
  form.hidden = !isShown;
  byId("show-filters").setAttribute("aria-expanded", isShown);
}

export function drawFilters() {
  const show = (control, value) => {
    if (control.value !== value) control.value = value; // or else the caret would jump
  };
  show(byId("search"), place.q);
  for (const key of FILTERS)
    show(form.elements[key], place[key] || (key === "confidence" ? "0" : ""));
  byId("least-confidence").textContent = `${form.elements.confidence.value}%`;
  const active = FILTERS.filter((key) => place[key]).length;
  byId("filter-count").textContent = active || "";
  byId("clear-filters").disabled = !active;
}
