// Small helpers for building and finding elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export const commandButton = (name) => document.querySelector(`nav [data-command="${name}"]`);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", "aria-hidden": true },
    svg("use", { href: `images/icons.svg#${name}` }),
  );

export function button(label, onClick, className = "button") {
  const node = html("button", { type: "button", class: className }, label);
  node.addEventListener("click", onClick);
  return node;
}

/** Sets custom properties, such as `--width`, to lengths in pixels. */
export function setSizes({ style }, sizes) {
  for (const [name, size] of Object.entries(sizes)) style.setProperty(`--${name}`, `${size}px`);
}

/** Makes `wanted` the children. Those that already lead the list are left be, with their focus. */
export function keepChildren(parent, wanted) {
  let kept = 0;
  while (kept < wanted.length && parent.children[kept] === wanted[kept]) kept += 1;
  while (parent.children.length > kept) parent.lastChild.remove();
  parent.append(...wanted.slice(kept));
}

export const motionIsReduced = () => document.documentElement.dataset.reducedMotion === "true";
