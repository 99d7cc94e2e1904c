// An article: its heading on a card, and its whole text with every mention marked.

import { note } from "./address.js";
import { articles, clusters, isDoubtful, mentions, mentionsIn, stories } from "./data.js";
import { action, byId, element, plain, stop } from "./dom.js";
import { wrongStoryBox } from "./marking.js";
import { openArticle, openCluster, openStory } from "./navigation.js";
import { markOf, wholeText } from "./passages.js";
import { isKept } from "./scope.js";
import { byline, count, dotted } from "./wording.js";

export const confidenceNote = (mention) =>
  `${isDoubtful(mention) ? "doubtful, " : ""}confidence ${mentions.confidence[mention]}%`;

const letters = (text) => text.replace(/[\s\p{P}]/gu, "");

function link(article) {
  const href = articles.url.at(article);
  const properties = { href, title: href, target: "_blank", rel: "noopener noreferrer" };
  return /^https?:\/\//i.test(href) && element("a", properties, "Original ↗");
}

/** The heading, and the passages under it. One that is the headline is shown once, with its marks. */
export function headed(article, tag, [first, ...rest]) {
  const headline = articles.headline.at(article);
  const isHeadline = first && letters(first.textContent) === letters(headline);
  const heading = [
    plain("div.byline", plain("small", byline(article)), link(article)),
    plain(tag, isHeadline ? [...first.childNodes] : headline),
  ];
  return [heading, plain("div.text", !isHeadline && first, rest)];
}

export function copyNote(article) {
  if (!articles.isCopy[article]) return false;
  const original = articles.source[article];
  const name = dotted(articles.outlet.at(original), articles.headline.at(original));
  const other = articles.isCopy[original]
    ? "another article"
    : action(name, () => openArticle(original, -1));
  return plain("p.note", "A copy of ", other, ". The two count as one source.");
}

/** The marks of the `chosen` cluster stand out. */
export function reader(article, chosen) {
  const draw = (mention) => {
    const cluster = mentions.cluster[mention];
    const onclick = (event) => {
      event.stopPropagation(); // marks may nest
      if (!getSelection().isCollapsed) return; // the reader is selecting text to copy
      note({ scroll: byId("detail").scrollTop });
      openCluster(cluster);
    };
    const title = `${clusters.name.at(cluster)} (${confidenceNote(mention)})`;
    const selector = `${markOf(mention)}.${cluster === chosen ? "chosen" : "quiet"}`;
    return element(selector, { title, role: "link", tabindex: 0, onclick });
  };
  const [story, shown] = [articles.story[article], mentionsIn(article).filter(isKept)];
  const key = (selector, label) => plain(`span.sample.quiet.${selector}`, label);
  const [heading, text] = headed(article, "h2", wholeText(article, shown, draw));
  return stop(
    "article.reader",
    {},
    heading,
    plain(
      "p.note.story",
      plain("span", "Story"),
      action(stories.title.at(story), () => openStory(story)),
    ),
    copyNote(article),
    plain(
      "p.legend",
      count(shown.length, "mention"),
      key("event", "event"),
      key("entity", "entity"),
      key("doubtful", "doubtful link"),
    ),
    text,
    plain(
      "footer",
      plain("small", `Id: ${articles.id.at(article)}`),
      stories.articles[story] > 1 && wrongStoryBox(article),
    ),
  );
}
