import { showAnswer } from "./answer.js";
import { $, counted, element, fill } from "./dom.js";
import { showGraph } from "./graph.js";

const OPEN_COLUMNS = 150; // a larger schema starts with its tables folded

let turns = []; // the answers of this dialogue
let shown; // the one on screen, which the next question follows
let asking; // aborts the question under way
let schemaText;

async function call(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server does not answer. Check that text2sql serve is still running.");
  });
  const body = JSON.parse(await response.text(), keepLargeIntegers);
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** JavaScript would round a 64-bit id. */
function keepLargeIntegers(_, value, context) {
  const isRounded = typeof value === "number" && !Number.isSafeInteger(value);
  return isRounded && /^-?\d+$/.test(context?.source) ? BigInt(context.source) : value;
}

async function ask(event) {
  event.preventDefault();
  if (asking) return;
  const question = $("#question").value;
  const history = turns.slice(0, turns.indexOf(shown) + 1);
  const { signal } = setAsking(new AbortController());
  $("#error").textContent = "";
  try {
    const answer = await call("api/ask", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ question, after: shown?.id }),
      signal,
    });
    turns = [...history, answer];
    if ($("#question").value === question) $("#question").value = "";
    show(answer);
    loadSchema();
  } catch (error) {
    if (!signal.aborted) $("#error").textContent = error.message;
  } finally {
    if (!signal.aborted) setAsking(undefined);
  }
}

function setAsking(controller) {
  asking?.abort();
  $("#ask").textContent = controller ? "Asking…" : "Ask";
  $("#answer").ariaBusy = String(!!controller);
  return (asking = controller);
}

function show(answer) {
  shown = answer;
  $("#prompt").textContent = answer ? "Ask a follow-up" : "Ask a question";
  $("#restart").hidden = $("#answer").hidden = !answer;
  $("#graph").hidden = true;
  fill($("#turns"), turns.map((turn) => {
    const properties = { type: "button", dir: "auto", ariaCurrent: String(turn === answer) };
    const button = element("button", properties, turn.question);
    button.addEventListener("click", () => show(turn));
    return element("li", {}, button);
  }));
  $("#question").focus();
  if (answer) {
    showAnswer(answer);
    loadGraph(answer);
  }
}

async function loadGraph(answer) {
  const graph = await call(`api/graph/${answer.id}`).catch(({ message }) => ({ notes: [message] }));
  if (answer === shown) showGraph(graph);
}

function restart() {
  setAsking(undefined);
  turns = [];
  $("#error").textContent = "";
  show(undefined);
}

async function loadSchema() {
  const schema = await call("api/schema").catch(({ message }) => {
    $("#error").textContent = message;
  });
  if (!schema || JSON.stringify(schema) === schemaText) return;
  schemaText = JSON.stringify(schema);
  const { name, dialect, tables } = schema;
  const columns = tables.reduce((sum, table) => sum + table.columns.length, 0);
  document.title = `${name} · text2sql`;
  const size = `${dialect} · ${counted(tables.length, "table")} · ${counted(columns, "column")}`;
  fill($("#database"), [element("strong", {}, name), ` ${size}`]);
  fill($("#tables"), tables.map((table) =>
    element("details", { open: columns <= OPEN_COLUMNS },
      element("summary", {}, table.name),
      fill(element("ul"), table.columns.map(columnItem)))));
}

function columnItem({ name, type, primary, references }) {
  const remark = references ? `→ ${references}` : primary ? "primary key" : type;
  return element("li", {}, element("span", {}, name), element("small", {}, remark));
}

$("#form").addEventListener("submit", ask);
$("#restart").addEventListener("click", restart);
$("#question").addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Escape" && !isComposing) restart(); // an input method has its own use for Escape
});
loadSchema();
