// How numbers, dates and articles are named.

import { articles, bySource } from "./data.js";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

export const number = (n) => n.toLocaleString("en");
export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
export const storyCount = (n) => count(n, "story", "stories");
export const sourceCount = (someArticles) => count(bySource(someArticles).size, "source");
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** An ISO day, week, month or year. No `Date` is made, so no time zone can shift the day. */
export function date(iso) {
  if (iso.startsWith("W")) return `Week of ${date(iso.slice(1))}`;
  const [, year, month, day] = iso.match(/^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?$/) ?? [];
  return year ? [Number(day), MONTHS[month - 1], year].filter(Boolean).join(" ") : iso;
}

export function period(someArticles) {
  const days = someArticles
    .map((a) => articles.day.at(a))
    .filter(Boolean)
    .sort();
  if (!days.length) return "";
  const [first, last] = [days[0], days.at(-1)];
  if (first === last) return date(first);
  const sharedParts = [4, 7].filter((size) => first.slice(0, size) === last.slice(0, size)).length;
  return `${date(first)
    .split(" ")
    .slice(0, 3 - sharedParts)
    .join(" ")} – ${date(last)}`;
}

export const byline = (article) =>
  dotted(articles.outlet.at(article), date(articles.day.at(article)));

/** The shortest name that tells a reader which article this is. */
export const sourceName = (article) => articles.outlet.at(article) || articles.headline.at(article);
