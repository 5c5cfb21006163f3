// Loads D3, which the server takes from its installed package, when the first graph is drawn.

import { h } from "../parts/dom.js";

let loading;

export function loadD3() {
  loading ??= new Promise((resolve, reject) => {
    const onerror = () => {
      loading = null;
      reject(
        Object.assign(new Error("The graph library did not load. Is `kg serve` still running?"), {
          status: 0,
        }),
      );
    };
    document.head.append(h("script", { src: "/static/d3/d3.js", onload: () => resolve(window.d3), onerror }));
  });
  return loading;
}
