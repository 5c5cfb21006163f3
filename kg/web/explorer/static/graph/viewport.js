// Pans and zooms a drawing, without taking the page's own scrolling away.

import { h } from "../parts/dom.js";

const SCALES = [1, 8];

export function viewport(d3, frame, canvas, moved) {
  const zoom = d3.behavior.zoom().scaleExtent(SCALES).on("zoom", moved);
  d3.select(canvas).call(zoom).on("dblclick.zoom", null);
  const keepFromZoom = (type, isOurs) =>
    frame.addEventListener(type, (event) => isOurs(event) || event.stopPropagation(), {
      capture: true,
      passive: true,
    });
  keepFromZoom("wheel", (event) => event.ctrlKey || event.metaKey);
  keepFromZoom("touchstart", () => zoom.scale() > 1);

  function zoomTo(wanted) {
    const scale = Math.max(SCALES[0], Math.min(SCALES[1], wanted));
    const middle = [canvas.clientWidth / 2, canvas.clientHeight / 2];
    const shift = zoom
      .translate()
      .map((each, axis) => middle[axis] + ((each - middle[axis]) * scale) / zoom.scale());
    zoom.scale(scale).translate(scale === 1 ? [0, 0] : shift);
    moved();
  }

  const control = (sign, label, scale) =>
    h("button", { type: "button", title: label, "aria-label": label, onclick: () => zoomTo(scale()) }, sign);

  return {
    scale: () => zoom.scale(),
    place: ([left, top]) => [
      left * zoom.scale() + zoom.translate()[0],
      top * zoom.scale() + zoom.translate()[1],
    ],
    reset: () => zoomTo(1),
    controls: h(
      "div.zoom",
      control("+", "Zoom in", () => zoom.scale() * 1.5),
      control("−", "Zoom out", () => zoom.scale() / 1.5),
      control("Fit", "Fit the graph", () => 1),
    ),
  };
}
