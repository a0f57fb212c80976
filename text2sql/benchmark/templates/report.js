"use strict";

const PAGE = 20;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function drawHeatMap(holder) {
  const { labels, hundredths } = JSON.parse(holder.dataset.cosines);
  const lower = hundredths.map((row) => row.split(" ").map(Number));
  const cosine = (i, j) => (i === j ? 1 : lower[Math.max(i, j)][Math.min(i, j)] / 100);
  const [families, canvas] = holder.children;
  canvas.width = canvas.height = labels.length;
  const context = canvas.getContext("2d");
  const sizes = new Map();
  labels.forEach((label, i) => {
    const family = label.split(".")[0];
    sizes.set(family, (sizes.get(family) ?? 0) + 1);
    labels.forEach((_, j) => {
      const value = cosine(i, j);
      context.fillStyle = `rgb(${value > 0 ? "205 55 45" : "40 100 220"} / ${Math.abs(value)})`;
      context.fillRect(j, i, 1, 1);
    });
  });
  for (const [family, size] of sizes) {
    families.appendChild(element("span", "", family)).style.flexGrow = size;
  }
  canvas.onpointermove = ({ offsetX, offsetY }) => {
    const [i, j] = [offsetY, offsetX].map((offset) =>
      Math.max(0, Math.min(labels.length - 1, Math.floor((offset / canvas.clientWidth) * labels.length))));
    holder.nextElementSibling.value = `${labels[i]} · ${labels[j]}: ${cosine(i, j).toFixed(2)}`;
  };
}

function answerLine({ row, predicted, exact_match, error_kind }) {
  const wrong = `✗ ${error_kind?.replaceAll("_", " ")}${exact_match ? " (exact match)" : ""}`;
  const verdict = error_kind ? element("span", "worse", wrong) : element("span", "better", "✓ right");
  return element("div", "answer", element("b", "", row), verdict, element("code", "", predicted));
}

function exampleCard({ test, index, database, hardness, history, question, gold, answers }) {
  return element(
    "article", "card",
    element("p", "note", [`${test} ${index}`, database, hardness].filter(Boolean).join(" · ")),
    ...history.map((earlier) => element("p", "note", `› ${earlier}`)),
    element("h3", "", question),
    element("div", "answer", element("b", "", "gold"), element("span", ""), element("code", "", gold)),
    ...answers.map(answerLine),
  );
}

function browse(form, examples) {
  const facets = {
    test: (example) => [example.test],
    hardness: (example) => [example.hardness],
    right: ({ answers }) => answers.filter((each) => !each.error_kind).map((each) => each.row),
    wrong: ({ answers }) => answers.filter((each) => each.error_kind).map((each) => each.row),
    kind: ({ answers }) => answers.map((each) => each.error_kind?.replaceAll("_", " ")),
  };
  for (const [name, facet] of Object.entries(facets)) {
    const values = new Set(examples.flatMap(facet).filter(Boolean));
    form.elements[name].append(...[...values].sort().map((value) => new Option(value, value)));
  }
  const matches = (example) => {
    const texts = [example.question, example.database, example.gold, ...example.history];
    const text = [...texts, ...example.answers.map((each) => each.predicted)].join("\n").toLowerCase();
    return text.includes(form.elements.text.value.trim().toLowerCase()) &&
      Object.entries(facets).every(([name, facet]) =>
        !form.elements[name].value || facet(example).includes(form.elements[name].value));
  };
  const [list, count, more] = ["examples", "count", "more"].map((id) => document.getElementById(id));
  const show = (limit) => {
    const found = examples.filter(matches);
    list.replaceChildren(...found.slice(0, limit).map(exampleCard));
    count.value = `${found.length} of ${examples.length} examples.`;
    more.hidden = found.length <= limit;
  };
  form.oninput = () => show(PAGE);
  form.onsubmit = (event) => event.preventDefault();
  more.onclick = () => show(list.children.length + PAGE);
  show(PAGE);
}

document.querySelectorAll(".heat").forEach(drawHeatMap);
const filters = document.getElementById("filters");
if (filters) browse(filters, JSON.parse(document.getElementById("data").textContent));
