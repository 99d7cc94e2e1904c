// Building blocks. Strings are only ever appended as text nodes, so users' text stays text.

export const PAGE = 40;

export const byId = (id) => document.getElementById(id);

/** `element("p.note", { title }, "text", child)`. Children that are false or empty are skipped. */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) made.style.setProperty(name, value);
    else made.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

export const plain = (selector, ...children) => element(selector, {}, ...children);
export const badge = (text) => [" ", plain("span.badge", text)];
export const action = (label, onclick) => element("button.action", { onclick }, label);

export function fill(container, ...children) {
  container.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** A choice in a list. The arrow keys reach it, and Tab reaches only the list's current one. */
export const stop = (selector, properties, ...children) =>
  element(`${selector}.stop`, { tabindex: -1, ...properties }, ...children);

/** Draws a page of items, the one with `items[at]`, and more of them as the reader goes on. */
export function paged(container, items, draw, { at = 0, size = PAGE } = {}) {
  let start = Math.max(at, 0) - (Math.max(at, 0) % size);
  let end = start + size;
  const page = (from) =>
    Array.from(items.slice(from, from + size), (item, n) => draw(item, from + n))
      .flat()
      .filter(Boolean);
  const extend = (button, made) => {
    const hadFocus = document.activeElement === button;
    if (button === earlier) container.prepend(...made);
    else container.append(...made);
    const stopIn = (part) => (part.matches(".stop") ? part : part.querySelector(".stop"));
    const stops = made.map(stopIn).filter(Boolean);
    if (hadFocus) stops.at(button === earlier ? -1 : 0).focus();
    showButtons();
  };
  const earlier = stop("button.more", { onclick: () => extend(earlier, page((start -= size))) });
  const later = stop("button.more", { onclick: () => extend(later, page((end += size) - size)) });
  const showButtons = () => {
    earlier.textContent = `Show earlier (${start.toLocaleString("en")})`;
    later.textContent = `Show more (${(items.length - end).toLocaleString("en")})`;
    earlier.hidden = start <= 0;
    later.hidden = end >= items.length;
  };
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && later.click()).observe(later);
  container.append(...page(start));
  showButtons();
  return [earlier, container.closest("table") ?? container, later];
}
