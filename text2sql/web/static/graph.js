import { $, element, fill } from "./dom.js";

const SMALLEST_SCALE = 0.75; // a wider picture scrolls instead of shrinking further
const switchedOff = new Set(); // families; the choice lasts from one answer to the next

export function showGraph({ svg, notes }) {
  $("#graph").hidden = false;
  fill($("#notes"), notes.map((note) => element("li", {}, note)));
  const picture = svg && new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  fill($("#picture"), picture ? [picture] : []);
  fill($("#families"), [...$("#picture").querySelectorAll("[data-family]")].map(switchFor));
  if (picture) picture.style.minWidth = `${SMALLEST_SCALE * picture.getAttribute("width")}px`;
}

function switchFor(group) {
  const name = group.dataset.family;
  const box = element("input", { type: "checkbox", checked: !switchedOff.has(name) });
  box.style.accentColor = group.getAttribute("color");
  group.classList.toggle("off", !box.checked);
  box.addEventListener("change", () => {
    group.classList.toggle("off", !box.checked);
    if (box.checked) switchedOff.delete(name);
    else switchedOff.add(name);
  });
  return element("label", {}, box, name);
}

/** Pointing at a word, table or column fades every edge but its own. */
function spotlight(node) {
  for (const edge of $("#picture").querySelectorAll("[data-ends]")) {
    edge.classList.toggle("faded", !!node && !edge.dataset.ends.split(" ").includes(node));
  }
}

$("#picture").addEventListener("mouseover", ({ target }) =>
  spotlight(target.closest("[data-node]")?.dataset.node));
$("#picture").addEventListener("mouseleave", () => spotlight());
