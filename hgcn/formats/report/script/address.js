// The reader's place lives in the address's fragment, so that reloading, Back and sending it work.
// It names things by id, and anyone may have written it: its values are only ever text.

export const FILTERS = ["from", "to", "outlet", "type", "confidence"];
export const NARROWING = ["q", "entity", ...FILTERS];
const KEYS = ["story", "all", "view", "minor", "cluster", "article", ...NARROWING];

/** Every key has a string, which is empty if unset. */
export const place = {};

let redraw;

function read() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const key of KEYS) place[key] = given.get(key) ?? "";
}

export const unset = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));

/** What the present step of the history holds besides its address. */
export const notes = () => history.state ?? {};
export const note = (more) => history.replaceState({ ...notes(), ...more }, "");

/** Steps of one `run`, such as the letters of a search, are undone by one Back. */
export function go(changes, { run, ...more } = {}) {
  if (Object.entries(changes).every(([key, value]) => place[key] === value)) return redraw();
  Object.assign(place, changes);
  const address = `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;
  const step = { beforeSearch: notes().beforeSearch, run, ...more };
  if (run && run === notes().run) history.replaceState(step, "", address);
  else history.pushState(step, "", address);
  redraw();
}

export function follow(draw) {
  redraw = draw;
  const arrive = () => {
    read();
    draw();
  };
  addEventListener("popstate", arrive);
  arrive();
}
