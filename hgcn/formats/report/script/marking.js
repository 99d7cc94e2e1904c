// The controls with which a reader marks a wrong merge or a missed link, and exports the marks.

import {
  allCorrections,
  asJsonLines,
  clusterReference,
  isMade,
  setMade,
  storage,
  storyReference,
  wrongArticle,
  wrongMention,
} from "./corrections.js";
import { articleOf, articles, clusters, kindOf, mentions, stories, textOf } from "./data.js";
import { action, byId, element, fill, plain } from "./dom.js";
import { passages } from "./passages.js";
import { sourceName } from "./wording.js";

const quoted = (text) => `“${text}”`;

function checkbox(corrections, label) {
  const box = element("input", {
    type: "checkbox",
    onchange: () => setMade(corrections, box.checked),
  });
  box.show = () => (box.checked = corrections.every(isMade));
  box.show();
  return plain("label.check", box, label);
}

/** A box to tick for each of one source's mentions of a cluster. */
export function wrongMergeBoxes(someMentions) {
  const cluster = mentions.cluster[someMentions[0]];
  const name = quoted(clusters.name.at(cluster));
  const corrections = someMentions.map((m) =>
    wrongMention(m, `${quoted(textOf(m))} in ${sourceName(articleOf(m))} is not ${name}`),
  );
  return plain(
    "fieldset",
    plain("legend", `Tick what is not ${name}`),
    someMentions.length > 1 && checkbox(corrections, plain("p.passage", "All of these")),
    someMentions.map((m, n) => checkbox([corrections[n]], passages(articleOf(m), [m]))),
  );
}

export function wrongStoryBox(article) {
  const story = quoted(stories.title.at(articles.story[article]));
  const note = `${quoted(articles.headline.at(article))} is not part of the story ${story}`;
  return checkbox([wrongArticle(article, note)], "Not part of this story");
}

export const clusterSide = (cluster) => ({
  kind: kindOf(cluster),
  row: cluster,
  name: quoted(clusters.name.at(cluster)),
  reference: () => clusterReference(cluster),
});

export const storySide = (story) => ({
  kind: "story",
  row: story,
  name: quoted(stories.title.at(story)),
  reference: () => storyReference(story),
});

let first = null; // one side of a missed link, while the reader looks for the other
let inView = [];

function setFirst(side) {
  first = side;
  drawLinking(...inView);
}

export const missedLinkButton = (side) =>
  action(`Same ${side.kind} as another…`, () => setFirst(side));

/** For the story and the cluster now open, or -1. */
export function drawLinking(story, cluster) {
  inView = [story, cluster];
  byId("linking").hidden = !first;
  if (!first) return;
  const sides = [story >= 0 && storySide(story), cluster >= 0 && clusterSide(cluster)];
  const second = sides.find(({ kind, row }) => kind === first.kind && row !== first.row);
  const link = () => {
    const note = `${first.name} and ${second.name} are one ${first.kind}`;
    setMade([{ decision: "same", a: first.reference(), b: second.reference(), note }], true);
    setFirst(null);
  };
  const question = second
    ? `Is ${second.name} the same ${first.kind} as ${first.name}?`
    : `Open the ${first.kind} that is the same as ${first.name}.`;
  fill(
    byId("linking"),
    plain("span", question),
    second && element("button.primary", { onclick: link }, "Yes, link them"),
    action("Cancel", () => setFirst(null)),
  );
}

function download() {
  const href = URL.createObjectURL(new Blob([asJsonLines()], { type: "application/jsonl" }));
  element("a", { href, download: "corrections.jsonl" }).click();
}

function drawCorrections() {
  const all = allCorrections();
  const item = (one) =>
    plain(
      "li",
      plain("span", one.note),
      action("Undo", () => setMade([one], false)),
    );
  fill(byId("correction-list"), all.map(item));
  byId("correction-count").textContent = all.length || "";
  byId("no-corrections").hidden = all.length > 0;
  byId("no-storage").hidden = storage.works;
  byId("export").disabled = byId("forget").disabled = !all.length;
  for (const box of document.querySelectorAll(".check input")) box.show();
}

export function setUpMarking() {
  byId("show-corrections").onclick = () => byId("corrections").showModal();
  byId("export").onclick = download;
  byId("forget").onclick = () =>
    confirm("Remove every correction?") && setMade(allCorrections(), false);
  addEventListener("corrected", drawCorrections);
  addEventListener("storage", drawCorrections);
  drawCorrections();
}
