// Plots places by their latitude and longitude, on a grid of degrees.

import { fill, h, svg } from "../parts/dom.js";
import { kept } from "../shell/history.js";
import { paintedAtEachSize, viewport } from "./viewport.js";

const MARGIN = 36;
const LEAST_SPAN = 0.02;
const GRID_STEPS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60];
const GRID_PIXELS = 90;
const LABEL = { width: 7, height: 16, most: 80 };
const HINT = "Choose a place to open it. Zoom in for more names.";

export const degrees = (value, [positive, negative]) =>
  `${+Math.abs(value).toFixed(4)}°${value > 0 ? positive : value < 0 ? negative : ""}`;

/** A function from degrees east and north to the canvas. Degrees of longitude shrink as they do in the middle. */
function projection(places, width, height) {
  const [east, north] = ["lon", "lat"].map((axis) => {
    const values = places.map((place) => place[axis]).sort((a, b) => a - b);
    return { middle: (values[0] + values.at(-1)) / 2, span: Math.max(values.at(-1) - values[0], LEAST_SPAN) };
  });
  const shrink = Math.max(Math.cos((north.middle * Math.PI) / 180), 0.2);
  const size = Math.min((width - 2 * MARGIN) / (east.span * shrink), (height - 2 * MARGIN) / north.span);
  return (lon, lat) => [
    width / 2 + (lon - east.middle) * size * shrink,
    height / 2 - (lat - north.middle) * size,
  ];
}

function grid(at, width, height) {
  const [origin, unit] = [at(0, 0), at(1, 1)];
  return [0, 1].flatMap((axis) => {
    const perDegree = unit[axis] - origin[axis];
    const step = GRID_STEPS.find((each) => Math.abs(each * perDegree) >= GRID_PIXELS) ?? GRID_STEPS.at(-1);
    const bound = axis ? 90 : 180;
    const [from, to] = [0, axis ? height : width]
      .map((edge) => Math.max(-bound, Math.min(bound, (edge - origin[axis]) / perDegree)))
      .sort((a, b) => a - b);
    const lines = [];
    for (let count = Math.ceil(from / step); count * step <= to; count++) {
      const place = origin[axis] + count * step * perDegree;
      const label = axis ? { x: 6, y: place - 4 } : { x: place + 4, y: 14 };
      lines.push(
        svg("path", { d: axis ? `M0,${place}H${width}` : `M${place},0V${height}` }),
        svg("text", label, degrees(count * step, axis ? "NS" : "EW")),
      );
    }
    return lines;
  });
}

/** Each of `places` has `lat`, `lon`, `name`, and perhaps `href`. Earlier ones get their names shown first. */
export function placePlot(places) {
  const about = h("div.row.chosen-node", { "aria-live": "polite" }, h("small", HINT));
  const tell = ({ name, href, lat, lon }) =>
    fill(
      about,
      href ? h("a", { href }, `Open ${name}`) : name,
      h("small", `${degrees(lat, "NS")} ${degrees(lon, "EW")}`),
    );
  const dots = places.map((place) =>
    svg(
      "circle",
      { r: 4.5, onclick: (event) => event.defaultPrevented || tell(place) },
      svg("title", place.name),
    ),
  );
  const [lines, names] = [svg("g.grid"), svg("g.names")];
  const canvas = svg(
    "svg",
    { role: "img", "aria-label": "The places, by their coordinates" },
    lines,
    svg("g.places", dots),
    names,
  );

  function paint() {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width) return;
    const [project, zoomed] = [projection(places, width, height), view.placing()];
    const at = (lon, lat) => zoomed(project(lon, lat));
    fill(lines, grid(at, width, height));
    const labels = [];
    places.forEach(({ lon, lat, name }, number) => {
      const [x, y] = at(lon, lat);
      dots[number].setAttribute("transform", `translate(${x},${y})`);
      const reach = (name.length * LABEL.width) / 2;
      const covers = (other) =>
        Math.abs(other.x - x) < reach + other.reach && Math.abs(other.y - y) < LABEL.height;
      const isInSight = x > reach && x < width - reach && y > 0 && y < height;
      if (labels.length < LABEL.most && isInSight && !labels.some(covers)) labels.push({ x, y, reach, name });
    });
    fill(
      names,
      labels.map(({ x, y, name }) => svg("text", { x, y: y + 17 }, name)),
    );
  }

  const view = viewport(canvas, kept(`zoom of ${places.length} places`), paint, 4096);
  const element = h("div.graph", canvas, view.controls);
  paintedAtEachSize(element, paint);
  return [element, about];
}
