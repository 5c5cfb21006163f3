// Runs a query, and shows its result as a table or a graph, with ways to download it.

import { button, download, switcher } from "../../parts/controls.js";
import { fill, h } from "../../parts/dom.js";
import { resultTable } from "../../parts/result_table.js";
import { notice, slot, withCode } from "../../parts/states.js";
import { thingsIn } from "../../parts/things.js";
import { counted, number } from "../../parts/wording.js";
import { parameters, remember } from "../../shell/addresses.js";
import { answered, request } from "../../shell/api.js";
import { resultGraph } from "./result_graph.js";
import { placesIn, resultMap } from "./result_map.js";

const TOO_LARGE = 413;
const SHAPES = { table: ["Table", resultTable], graph: ["Graph", resultGraph], map: ["Map", resultMap] };

async function result(route, body, centre, signal) {
  const started = performance.now();
  const { columns, rows, warnings } = await answered(route, body, { values: { format: "table" }, signal });
  const milliseconds = Math.round(performance.now() - started);
  const shown = slot("div.stack");
  const thingOf = await thingsIn(columns, rows);
  const show = (shape) => shown.load(() => SHAPES[shape][1](columns, rows, thingOf, centre));
  const choose = (shape) => {
    remember({ ...Object.fromEntries(parameters()), as: shape === "table" ? null : shape });
    show(shape);
  };
  // The server writes the file, so that a spreadsheet cannot take a cell of it for a formula.
  // It gets the rows back, since the query could give others a second time, unless they are too many.
  async function save(format) {
    const values = { format, download: true };
    const file = await request("POST", "rows", { body: { columns, rows }, values }).catch((error) => {
      if (error.status !== TOO_LARGE) throw error;
      notice("The result is large, so the query runs again for the file.");
      return request("POST", route, { body, values });
    });
    download(`result.${format}`, await file.blob());
  }
  const saver = (format) =>
    button(format.toUpperCase(), () => save(format), {
      class: "quiet",
      "aria-label": `Download ${format.toUpperCase()}`,
    });
  const shapes = Object.entries(SHAPES)
    .filter(([name]) => name !== "map" || placesIn(columns, rows, thingOf).length)
    .map(([name, [label]]) => [name, label]);
  const shape = shapes.find(([name]) => name === parameters().get("as"))?.[0] ?? "table";
  await show(shape);
  return [
    h(
      "div.row",
      switcher("Show as", shapes, shape, choose),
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
