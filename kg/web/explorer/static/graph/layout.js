// Decides where the nodes of a graph stand in a box, and which of their labels there is room for.

import { simulate } from "./forces.js";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const LABEL_HEIGHT = 16;
const ZOOM_BUTTONS = { width: 120, height: 40 };
const GAP = 6;
const LONGEST_STRETCH = 2.6;

/** New nodes start around the node that they came from, so that the picture keeps its shape. */
function seed(nodes) {
  nodes.forEach((node, place) => {
    if (node.x !== undefined) return;
    const reach = node.parent ? 50 : 15 * Math.sqrt(place);
    node.x = (node.parent?.x ?? 0) + reach * Math.cos(place * GOLDEN_ANGLE);
    node.y = (node.parent?.y ?? 0) + reach * Math.sin(place * GOLDEN_ANGLE);
  });
}

function fit(nodes, width, height) {
  for (const [from, to, size, margin] of [
    ["x", "left", width, Math.min(70, width / 7)],
    ["y", "top", height, 34],
  ]) {
    const places = nodes.map((node) => node[from]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    const stretch = Math.min((size - 2 * margin) / (most - least || 1), LONGEST_STRETCH);
    for (const node of nodes) node[to] = size / 2 + (node[from] - (least + most) / 2) * stretch;
  }
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Pushes apart the rectangles that nodes take with their labels, by the shorter way. */
function separate(nodes, width, height) {
  for (let round = 0; round < 80; round++) {
    nodes.forEach((a, place) => {
      for (const b of nodes.slice(place + 1)) {
        const across = (a.labelWidth + b.labelWidth) / 2 + GAP - Math.abs(a.left - b.left);
        const down = a.radius + b.radius + LABEL_HEIGHT + GAP - Math.abs(a.top - b.top);
        if (across <= 0 || down <= 0) continue;
        const [side, overlap] = across < down ? ["left", across] : ["top", down];
        const push = (a[side] < b[side] ? -overlap : overlap) / 3;
        a[side] += push;
        b[side] -= push;
      }
    });
    for (const node of nodes) {
      node.left = clamp(node.left, node.labelWidth / 2 + GAP, width - node.labelWidth / 2 - GAP);
      const isByButtons = node.left + node.labelWidth / 2 > width - ZOOM_BUTTONS.width;
      const floor = isByButtons ? height - ZOOM_BUTTONS.height : height;
      node.top = clamp(node.top, node.radius + GAP, floor - node.radius - LABEL_HEIGHT - GAP);
    }
  }
}

/** Gives each node its `left` and `top`. */
export function arrange(nodes, links, width, height) {
  seed(nodes);
  simulate(nodes, links);
  fit(nodes, width, height);
  const area = (node) => (node.labelWidth + GAP) * (2 * node.radius + LABEL_HEIGHT + GAP);
  const needed = nodes.reduce((sum, node) => sum + area(node), 0);
  // In a crowd, pushing would only turn the graph's shape into a grid.
  if (needed < 0.8 * width * height) separate(nodes, width, height);
}

/** The nodes whose labels cover no other at this zoom. Open and larger nodes come first. */
export function legible(nodes, scale) {
  const kept = [];
  const baseline = (node) => node.top * scale + node.radius;
  for (const node of nodes.toSorted((a, b) => Boolean(b.isOpen) - Boolean(a.isOpen) || b.radius - a.radius)) {
    const covers = (other) =>
      Math.abs(node.left - other.left) * scale < (node.labelWidth + other.labelWidth) / 2 &&
      Math.abs(baseline(node) - baseline(other)) < LABEL_HEIGHT - 2;
    if (!kept.some(covers)) kept.push(node);
  }
  return new Set(kept);
}
