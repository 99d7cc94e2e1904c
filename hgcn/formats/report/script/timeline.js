// The events of a story, or of an entity across stories, along a line of dates.

import { go, place } from "./address.js";
import { clusters } from "./data.js";
import { PAGE, action, paged, plain } from "./dom.js";
import { dateOf } from "./events.js";
import { eventRow } from "./rows.js";
import { count } from "./wording.js";

const DAY = 24 * 60 * 60 * 1000;

function gap(...events) {
  const [earlier, later] = events.map((event) => clusters.date.at(event));
  const areDays = earlier.length === 10 && later.length === 10;
  const days = (Date.parse(later) - Date.parse(earlier)) / DAY;
  return areDays && days > 0 && plain("small", `${count(days, "day")} later`);
}

export function timeline(events, at, { minorEvents }) {
  const entry = (event, n) => {
    const before = events[n - 1];
    const isNewDate = n === 0 || n === at - (at % PAGE) || dateOf(before) !== dateOf(event);
    return [
      isNewDate && plain("h3", dateOf(event) || "No date", n > 0 && gap(before, event)),
      eventRow(event, clusters.dateIsStated[event] ? "row.event.stated" : "row.event"),
    ];
  };
  return [
    plain(
      "p.legend",
      plain("span", plain("span.dot"), "The text gives the date"),
      plain("span", plain("span.dot.hollow"), "Only the first report’s is known"),
      minorEvents > 0 &&
        action(`${place.minor ? "Hide" : "Show"} ${count(minorEvents, "minor event")}`, () =>
          go({ minor: place.minor ? "" : "1" }),
        ),
    ),
    paged(plain("div.timeline"), events, entry, { at }),
  ];
}
