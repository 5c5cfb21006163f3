// Pans and zooms a drawing, without taking the page's own scrolling away.

import { h } from "../parts/dom.js";

const LEAST_DRAG = 4;

/** Calls `moved(across, down)` while a pointer drags the element. The click that ends a drag is cancelled. */
export function draggable(element, moved) {
  let last;
  let hasMoved;
  element.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    event.stopPropagation();
    [last, hasMoved] = [event, false];
    event.target.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (!(hasMoved ||= Math.hypot(across, down) >= LEAST_DRAG)) return;
    last = event;
    moved(across, down);
  });
  for (const type of ["pointerup", "pointercancel"]) element.addEventListener(type, () => (last = null));
  const cancel = (event) => {
    if (hasMoved) event.preventDefault();
    hasMoved = false;
  };
  element.addEventListener("click", cancel, { capture: true });
}

/** Calls `paint` whenever the element has a new size. It is busy until the first, a frame after it is shown. */
export function paintedAtEachSize(element, paint) {
  element.ariaBusy = true;
  new ResizeObserver(() => {
    // A browser may report once before the element is on the page.
    if (!element.clientWidth) return;
    element.ariaBusy = null;
    paint();
  }).observe(element);
}

/** `state` is a kept value. The shift in it is in widths and heights of the canvas, which may change. */
export function viewport(canvas, state, moved, largestScale = 8) {
  let { scale, shift } = state.get() ?? { scale: 1, shift: [0, 0] };
  const size = () => [canvas.clientWidth || 1, canvas.clientHeight || 1];
  const markZoom = () => canvas.classList.toggle("zoomed", scale > 1);

  function change(nextScale, nextShift) {
    ({ scale, shift } = state.set({ scale: nextScale, shift: nextShift }));
    markZoom();
    moved();
  }

  function zoomTo(wanted, around = [0.5, 0.5]) {
    const next = Math.max(1, Math.min(largestScale, wanted));
    const shifted = shift.map((each, axis) => around[axis] + ((each - around[axis]) * next) / scale);
    change(next, next === 1 ? [0, 0] : shifted);
  }

  draggable(canvas, (...by) =>
    change(
      scale,
      shift.map((each, axis) => each + by[axis] / size()[axis]),
    ),
  );
  // A pinch on a touchpad comes as this too.
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top, width, height } = canvas.getBoundingClientRect();
    zoomTo(scale * 2 ** (-event.deltaY / 300), [
      (event.clientX - left) / width,
      (event.clientY - top) / height,
    ]);
  });
  markZoom();

  const control = (sign, label, wanted) =>
    h("button", { type: "button", title: label, "aria-label": label, onclick: () => zoomTo(wanted()) }, sign);

  return {
    scale: () => scale,
    /** A function from a place in the drawing to one on the canvas. */
    placing() {
      const [width, height] = size();
      return ([left, top]) => [left * scale + shift[0] * width, top * scale + shift[1] * height];
    },
    reset: () => zoomTo(1),
    controls: h(
      "div.zoom",
      control("+", "Zoom in", () => scale * 1.5),
      control("−", "Zoom out", () => scale / 1.5),
      control("Fit", "Fit the graph", () => 1),
    ),
  };
}
