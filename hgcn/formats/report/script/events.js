// What is known of an event: who did it, to whom, where and when.

import { clusters, groupBy, roleNames, roles, rolesOf } from "./data.js";
import { badge } from "./dom.js";
import { date } from "./wording.js";

const LABELS = { arg0: "Done by", arg1: "Affects", location: "Where", time: "When" };
const STATUSES = { negated: "did not happen", possible: "possible" };

export const statusName = (status) => STATUSES[status] ?? status;

/** Pairs of a label and its entities, the most often stated first. */
export function parties(event) {
  const grouped = groupBy(rolesOf(event), (role) => roleNames[roles.role[role]]);
  return [...grouped].map(([name, rows]) => [LABELS[name], rows.map((role) => roles.entity[role])]);
}

export function dateOf(event) {
  const day = date(clusters.date.at(event));
  return day && !clusters.dateIsStated[event] ? `First reported ${day}` : day;
}

export function statusBadge(event) {
  const status = STATUSES[clusters.status.at(event)];
  return status && badge(status);
}
