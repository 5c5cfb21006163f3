// A graph as SVG that can grow. Zooming spreads the nodes, and leaves them and their labels the same size.

import { h, svg } from "../parts/dom.js";
import { kept } from "../shell/history.js";
import { arrange, legible } from "./layout.js";
import { draggable, paintedAtEachSize, viewport } from "./viewport.js";

const LONGEST_LABEL = 26;
const GLIDE_MILLISECONDS = 450;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const shortened = (label) => {
  const characters = [...label];
  return characters.length > LONGEST_LABEL ? `${characters.slice(0, LONGEST_LABEL - 1).join("")}…` : label;
};

export class Drawing {
  /** By id. A node has `id`, `label`, `kind` and `radius`, and may have a `parent` and be `isOpen`. */
  nodes = new Map();
  #links = new Map();
  #linkLayer = svg("g", { "aria-hidden": true });
  #nodeLayer = svg("g");
  #canvas;
  #viewport;
  #choose;
  #chosen;
  #picture;
  #glide;

  /** The `label` also names its layout, zoom and chosen node in the history entry. */
  constructor(label, choose) {
    this.#choose = choose;
    this.#picture = kept(`picture of ${label}`);
    const arrow = svg(
      "marker",
      {
        id: "arrow",
        viewBox: "-4 -4 8 8",
        markerWidth: 8,
        markerHeight: 8,
        markerUnits: "userSpaceOnUse",
        orient: "auto",
      },
      svg("path", { d: "M-3-3.5 4 0-3 3.5z" }),
    );
    this.#canvas = svg(
      "svg",
      { role: "group", "aria-label": label },
      svg("defs", arrow),
      this.#linkLayer,
      this.#nodeLayer,
    );
    this.element = h("div.graph", this.#canvas);
    this.#viewport = viewport(this.#canvas, kept(`zoom of ${label}`), () => this.#paint());
    this.element.append(this.#viewport.controls);
    paintedAtEachSize(this.element, () => this.settle({ glides: false }));
  }

  static forget(label) {
    for (const part of ["picture", "zoom"]) kept(`${part} of ${label}`).set(null);
  }

  add(node) {
    if (this.nodes.has(node.id)) return this.nodes.get(node.id);
    node.text = svg("text", { y: node.radius + 13, dir: "auto" }, shortened(node.label));
    node.element = svg(
      `g.node.${node.kind}`,
      {
        role: "button",
        tabindex: this.nodes.size ? -1 : 0,
        "aria-label": node.label,
        // By the second click of two, another node may have glided under the pointer.
        onclick: (event) => event.defaultPrevented || event.detail > 1 || this.choose(node),
        onkeydown: (event) => this.#press(event, node),
        onpointerenter: () => this.#light(node),
        onpointerleave: () => this.#light(null),
        onfocus: () => this.#focused(node),
        onblur: () => this.#light(null),
      },
      svg("title", node.label),
      svg("circle.reach", { r: Math.max(18, node.radius) }),
      svg("circle.dot", { r: node.radius }),
      node.text,
    );
    draggable(node.element, (across, down) => {
      node.left += across / this.#viewport.scale();
      node.top += down / this.#viewport.scale();
      node.shown = [node.left, node.top];
      this.#keep();
      this.#paint();
    });
    this.#nodeLayer.append(node.element);
    this.nodes.set(node.id, node);
    return node;
  }

  /** One line for a pair. It has an arrow while it `isDirected` and only one of the two ways is known. */
  link(source, target, { label, isMain = true, isDirected = false } = {}) {
    if (source === target) return;
    const key = JSON.stringify([source.id, target.id].sort());
    if (!this.#links.has(key)) {
      const line = svg("path");
      const text = label && svg("text", shortened(label));
      this.#links.set(key, { source, target, isDirected, line, text, element: svg("g.link", line, text) });
      this.#linkLayer.append(this.#links.get(key).element);
    }
    const link = this.#links.get(key);
    link.isMain ||= isMain;
    link.isDirected &&= link.source === source;
    link.element.classList.toggle("main", link.isMain);
    link.element.classList.toggle("directed", link.isDirected);
  }

  choose(node) {
    this.#chosen?.element.classList.remove("chosen");
    (this.#chosen = node).element.classList.add("chosen");
    this.#keep();
    return this.#choose(node);
  }

  /** Marks the node that was chosen when the view was left, and returns it. */
  chosenBefore() {
    this.#chosen = this.nodes.get(this.#picture.get()?.chosen);
    this.#chosen?.element.classList.add("chosen");
    return this.#chosen;
  }

  /** Lays the graph out, once it has a size. The same nodes in the same size stand where they stood. */
  settle({ glides = true } = {}) {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !this.nodes.size) return;
    this.element.style.setProperty("--links", this.#links.size);
    const nodes = [...this.nodes.values()];
    for (const node of nodes)
      node.labelWidth ??= Math.max(node.text.getComputedTextLength(), 2 * node.radius);
    const { size, places = [] } = this.#picture.get() ?? {};
    const isKept =
      size === `${width}×${height}` && `${places.map(({ id }) => id)}` === `${[...this.nodes.keys()]}`;
    if (isKept) nodes.forEach((node, place) => Object.assign(node, places[place]));
    else arrange(nodes, [...this.#links.values()], width, height);
    this.#keep();
    this.#glideTo(nodes, glides && !matchMedia("(prefers-reduced-motion)").matches ? GLIDE_MILLISECONDS : 0);
  }

  #keep() {
    const placed = [...this.nodes.values()].filter((node) => node.left !== undefined);
    this.#picture.set({
      size: `${this.element.clientWidth}×${this.element.clientHeight}`,
      places: placed.map(({ id, x, y, left, top }) => ({ id, x, y, left, top })),
      chosen: this.#chosen?.id,
    });
  }

  #glideTo(nodes, milliseconds) {
    const starts = nodes.map((node) => node.shown ?? node.parent?.shown ?? [node.left, node.top]);
    const began = performance.now();
    const step = () => {
      const rest = milliseconds ? Math.max(0, 1 - (performance.now() - began) / milliseconds) ** 3 : 0;
      nodes.forEach((node, place) => {
        node.shown = [node.left, node.top].map((end, axis) => end + (starts[place][axis] - end) * rest);
      });
      this.#paint();
      this.element.ariaBusy = rest ? true : null;
      if (rest) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    step();
  }

  #paint() {
    const place = this.#viewport.placing();
    const placed = [...this.nodes.values()].filter((node) => node.shown);
    const named = legible(placed, this.#viewport.scale());
    for (const node of placed) {
      node.element.setAttribute("transform", `translate(${place(node.shown)})`);
      node.element.classList.toggle("crowded", !named.has(node));
      node.element.classList.toggle("open", Boolean(node.isOpen));
    }
    for (const { source, target, line, text } of this.#links.values()) {
      if (!source.shown || !target.shown) continue;
      const [from, to] = [source, target].map((node) => place(node.shown));
      const middle = from.map((each, axis) => (each + to[axis]) / 2);
      line.setAttribute("d", `M${from}L${middle}L${to}`);
      if (text) text.setAttribute("transform", `translate(${middle})`);
    }
  }

  /** Brings out a node with its links and neighbours. */
  #light(node) {
    const near = new Set([node]);
    for (const link of this.#links.values()) {
      const isLit = link.source === node || link.target === node;
      link.element.classList.toggle("lit", isLit);
      if (isLit) near.add(link.source).add(link.target);
    }
    for (const each of this.nodes.values()) each.element.classList.toggle("lit", near.has(each));
    this.element.classList.toggle("lighting", Boolean(node));
  }

  /** The graph is one stop for the Tab key, and the arrow keys move within it. */
  #focused(node) {
    for (const each of this.nodes.values()) each.element.setAttribute("tabindex", each === node ? 0 : -1);
    if (!node.element.matches(":focus-visible")) return;
    this.#light(node);
    const [left, top] = this.#viewport.placing()(node.shown ?? [0, 0]);
    if (Math.min(left, top, this.element.clientWidth - left, this.element.clientHeight - top) < 0)
      this.#viewport.reset();
  }

  #press(event, node) {
    const nodes = [...this.nodes.values()];
    if (event.key === "Enter" || event.key === " ") this.choose(node);
    else if (event.key in STEPS)
      nodes.at((nodes.indexOf(node) + STEPS[event.key]) % nodes.length).element.focus();
    else return;
    event.preventDefault();
  }
}
