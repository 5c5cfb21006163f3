// Runs a query, and shows its result as a table or a graph, with ways to download it.

import { button, download, switcher } from "../../parts/controls.js";
import { fill, h } from "../../parts/dom.js";
import { resultTable } from "../../parts/result_table.js";
import { slot, withCode } from "../../parts/states.js";
import { counted, number } from "../../parts/wording.js";
import { parameters, remember } from "../../shell/addresses.js";
import { answered, request } from "../../shell/api.js";
import { resultGraph } from "./result_graph.js";

const SHAPES = [
  ["table", "Table"],
  ["graph", "Graph"],
];

async function result(route, body, centre, signal) {
  const started = performance.now();
  const { columns, rows, warnings } = await answered(route, body, { values: { format: "table" }, signal });
  const milliseconds = Math.round(performance.now() - started);
  const shown = slot("div.stack");
  const show = (shape) =>
    shown.load(() => (shape === "graph" ? resultGraph(columns, rows, centre) : resultTable(columns, rows)));
  const choose = (shape) => {
    remember({ ...Object.fromEntries(parameters()), as: shape === "graph" ? shape : null });
    show(shape);
  };
  // The server writes the file, so that a spreadsheet cannot take a cell of it for a formula.
  const save = async (format) =>
    download(`result.${format}`, await (await request("POST", route, { body, values: { format } })).blob());
  const saver = (format) =>
    button(format.toUpperCase(), () => save(format), {
      class: "quiet",
      "aria-label": `Download ${format.toUpperCase()}`,
    });
  const shape = parameters().get("as") ?? "table";
  await show(shape);
  return [
    h(
      "div.row",
      switcher("Show as", SHAPES, shape, choose),
      h("small", { role: "status" }, `${counted(rows.length, "row")} in ${number(milliseconds)} ms`),
      h("div.row.end", h("small", "Download"), ["csv", "tsv", "json"].map(saver)),
    ),
    warnings.map((warning) => h("p.hint", { role: "note" }, withCode(warning))),
    shown,
  ];
}

/** `run` takes the route, the body and any centre for the graph. The server ends a query whose request is given up. */
export function runner() {
  const element = slot("section.card");
  Object.assign(element, { ariaLabel: "Outcome", hidden: true });
  let running;
  const stop = h("button.bad", { type: "button", hidden: true, onclick: () => running.abort() }, "Stop");
  addEventListener("popstate", () => running?.abort(), { once: true });

  function run(route, body, centre) {
    fill(element).hidden = false;
    element.load(async () => {
      running?.abort();
      const own = (running = new AbortController());
      stop.hidden = false;
      return result(route, body, centre, own.signal).finally(() => (stop.hidden ||= running === own));
    });
  }
  return { element, stop, run };
}
