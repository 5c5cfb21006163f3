// Loads D3, which the server takes from its installed package, when the first graph is drawn.

import { h } from "../parts/dom.js";
import { unreachable } from "../shell/api.js";

let loading;

export function loadD3() {
  loading ??= new Promise((resolve, reject) => {
    const onerror = () => {
      loading = null;
      reject(unreachable());
    };
    document.head.append(h("script", { src: "/static/d3/d3.js", onload: () => resolve(window.d3), onerror }));
  });
  return loading;
}
