// The pane of stories.

import { place } from "./address.js";
import { articles, articlesOf, groupBy, stories } from "./data.js";
import { byId, fill, paged, plain } from "./dom.js";
import { openStory } from "./navigation.js";
import { choice } from "./rows.js";
import { passesFilters } from "./scope.js";
import { dotted, period, sourceCount, storyCount } from "./wording.js";

export function drawStories({ across, story: current }) {
  const row = (story, title, ...lines) =>
    choice("row", `story ${story}`, (step) => openStory(story, step), [
      plain("span.name", plain("b", title)),
      lines.map((line) => line && plain("small", line)),
    ]);
  const isNarrowed = across.terms.length > 0 || across.entity >= 0;
  const found = groupBy(isNarrowed ? across.articles : [], (a) => articles.story[a]);
  const storyRow = (story) => {
    const own = articlesOf(story).filter(passesFilters);
    const note =
      found.has(story) && `${place.q ? "Found" : "Mentioned"} in ${sourceCount(found.get(story))}`;
    return row(story, stories.title.at(story), dotted(sourceCount(own), period(own)), note);
  };
  fill(
    byId("stories"),
    row(-1, isNarrowed ? "All of these stories" : "All stories", storyCount(across.stories.length)),
    paged(plain("div"), across.stories, storyRow, { at: across.stories.indexOf(current) }),
  );
}
