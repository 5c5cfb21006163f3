// Brings a view back to where it was scrolled, however long its parts take to come.

import { LEAVING, kept } from "./history.js";

const TAKING_OVER = ["wheel", "touchstart", "keydown", "pointerdown"];

let note = () => {};
addEventListener(LEAVING, () => note());

export function restoreScrolling(view) {
  const place = kept("scrolled", 0);
  const [top, restoring] = [place.get(), new AbortController()];
  note = () => restoring.signal.aborted && place.set(scrollY);

  function follow() {
    if (restoring.signal.aborted || !view.isConnected) return;
    scrollTo(0, top);
    if (top && (view.ariaBusy || view.querySelector("[aria-busy]"))) requestAnimationFrame(follow);
    else restoring.abort();
  }
  for (const type of TAKING_OVER)
    addEventListener(type, () => restoring.abort(), { signal: restoring.signal, passive: true });
  follow();
}
