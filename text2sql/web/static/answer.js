import { $, counted, element, fill } from "./dom.js";

const percent = (share) => `${Math.floor(100 * share)}%`;

export function showAnswer(answer) {
  $("#answer").hidden = false;
  $("#sql").textContent = answer.sql;
  $("#copy").textContent = "Copy";
  $("#meter").value = answer.confidence;
  $("#confidence").textContent = percent(answer.confidence);
  $("#unlinked").hidden = answer.linked;
  $("#unsure").hidden = answer.confident;
  fill($("#warnings"), answer.warnings.map((warning) => element("li", {}, warning)));

  const others = answer.candidates.slice(1);
  $("#others").hidden = !others.length;
  $("#others summary").textContent = counted(others.length, "other candidate");
  fill($("#others ol"), others.map(({ sql, confidence }) =>
    element("li", {}, element("span", {}, percent(confidence)), element("code", {}, sql))));

  const count = counted(answer.rows.length, "row");
  $("#count").textContent = answer.truncated ? `Cut at ${count}: there are more` : count;
  $("#count").className = answer.truncated ? "mark" : "";
  const head = answer.columns.map((name, at) => {
    const className = answer.rows.some((row) => isNumber(row[at])) ? "number" : "";
    return element("th", { scope: "col", className }, name);
  });
  const body = answer.rows.map((row) => element("tr", {}, ...row.map(cell)));
  fill($("#rows"), [
    element("table", {}, element("thead", {}, element("tr", {}, ...head)), fill(element("tbody"), body)),
  ]);
}

const isNumber = (value) => ["number", "bigint"].includes(typeof value);

function cell(value) {
  if (value === null) return element("td", { className: "null" }, "NULL");
  const exact = (_, part) => (typeof part === "bigint" ? JSON.rawJSON(String(part)) : part);
  const text = typeof value === "object" ? JSON.stringify(value, exact) : String(value);
  return element("td", { className: isNumber(value) ? "number" : "" }, text);
}

$("#copy").hidden = !navigator.clipboard; // browsers offer it on loopback and HTTPS only
$("#copy").addEventListener("click", async () => {
  await navigator.clipboard.writeText($("#sql").textContent);
  $("#copy").textContent = "Copied";
});
