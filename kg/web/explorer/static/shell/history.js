// What a view keeps for Back, Forward and reload beyond its address: drafts, what is unfolded, a graph's layout.
//
// It lies in the tab's session storage under a number in the history entry. The entry itself can no longer be
// written once Back has left it, and browsers limit how often it may be.

const STORED = "kg-entries";
const OWNER = "kg-entries-of";
const MOST_ENTRIES = 50;

const stored = () => JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

let id;
let values = {};

function save() {
  if (!id) return;
  dispatchEvent(new Event(LEAVING));
  const entries = [...stored().filter(([each]) => each !== id), [id, values]].slice(-MOST_ENTRIES);
  for (; entries.length; entries.shift())
    try {
      return sessionStorage.setItem(STORED, JSON.stringify(entries));
    } catch {
      // The storage is full, and the oldest entry makes room.
    }
}

/** The last moment at which something can be kept for the entry that is shown. */
export const LEAVING = "kg-leaving";

/** Call it when the address has changed, before the view is drawn. */
export function enterEntry() {
  save();
  id = history.state?.id ?? newId();
  history.replaceState({ id }, "");
  values = new Map(stored()).get(id) ?? {};
}

/** A new entry in which the same view goes on. */
export function branchEntry(address) {
  save();
  history.pushState({ id: (id = newId()) }, "", address);
}

/** One value of the view that is shown now. A view that has been left writes only to itself. */
export function kept(name, usual) {
  const own = values;
  return { get: () => own[name] ?? usual, set: (value) => (own[name] = value) };
}

/** What one person typed must not stay for the next. */
export function forgetEntries() {
  id = null;
  sessionStorage.removeItem(STORED);
}

/** A session may have ended while this tab showed another site, or just before a reload. */
export function claimEntries(person) {
  if (sessionStorage.getItem(OWNER) === person) return;
  forgetEntries();
  sessionStorage.setItem(OWNER, person);
}

addEventListener("pagehide", save);
