// Signs in and out, for all tabs at once.
//
// A browser sends the server's cookie to every port of the host. So the cookie counts only beside a proof in
// local storage, which belongs to this port alone.

const PROOF = "kg-proof";
const KEYED = /^\/key\/([^/]+)\/*/;

export const proof = (value = localStorage.getItem(PROOF)) => ({ [PROOF]: value ?? "" });

/** Resolves to the server's response. */
export async function signIn(token) {
  const value = localStorage.getItem(PROOF) ?? crypto.getRandomValues(new Uint32Array(8)).join("-");
  const response = await fetch("/api/session", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...proof(value) },
    body: JSON.stringify({ token }),
  });
  if (response.ok) localStorage.setItem(PROOF, value);
  return response;
}

/** Takes the key out of the address bar, if it is there. */
export async function signInByKey() {
  const [, key] = location.pathname.match(KEYED) ?? [];
  if (!key) return;
  history.replaceState(
    history.state,
    "",
    location.pathname.replace(KEYED, "/") + location.search + location.hash,
  );
  await signIn(key);
}

export const isProved = () => localStorage.getItem(PROOF) !== null;
export const forgetProof = () => localStorage.removeItem(PROOF);

/** Calls `check` when another tab signs in or out, and when this one is shown again. */
export function watchSession(check) {
  addEventListener("storage", ({ key }) => (key ?? PROOF) === PROOF && check());
  addEventListener("pageshow", ({ persisted }) => persisted && check());
  addEventListener("visibilitychange", () => document.hidden || check());
}
