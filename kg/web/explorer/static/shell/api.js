// Calls the HTTP API. Every failure becomes an error with a `status` and a message for a person.

import { address } from "./addresses.js";
import { proof } from "./session.js";

export const FORBIDDEN = 403;
export const SIGN_IN_NEEDED = "kg-sign-in-needed";

const INVALID = "A value is missing, too long or out of range. Check what you typed, or the address.";

const refusal = (status, message) => Object.assign(new Error(message), { status });

export const unreachable = () => refusal(0, "The server does not answer. Is `kg serve` still running?");

/** The response, if it comes and is no refusal. */
export async function accepted(responding, signal) {
  const response = await responding.catch(() => {
    throw signal?.aborted ? refusal(0, "You stopped it.") : unreachable();
  });
  if (response.ok) return response;
  if (response.status === 401 && !response.url.endsWith("/api/session"))
    dispatchEvent(new Event(SIGN_IN_NEEDED));
  const problem = await response.json().catch(() => ({}));
  if (response.status === 422 && problem.kind === "request") throw refusal(response.status, INVALID);
  throw refusal(response.status, problem.detail ?? `The server answered with status ${response.status}.`);
}

export function request(method, route, { values, body, signal } = {}) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const headers = { ...proof(), "Kg-Today": today, ...(body && { "Content-Type": "application/json" }) };
  const sent = { method, signal, headers, body: body && JSON.stringify(body, asDigits) };
  return accepted(fetch(address(`/api/${route}`, values), sent), signal);
}

/** A whole number that JavaScript would round stays as its digits. */
const exact = (_, value, { source = "" } = {}) => (/^-?\d{16,}$/.test(source) ? BigInt(source) : value);
const asDigits = (_, value) => (typeof value === "bigint" ? JSON.rawJSON(`${value}`) : value);

async function parsed(responding) {
  const text = await (await responding).text();
  return text ? JSON.parse(text, exact) : null;
}

export const get = (route, values) => parsed(request("GET", route, { values }));
export const post = (route, body = {}, options = {}) => parsed(request("POST", route, { body, ...options }));

/** A query's answer, with the server's `warnings` about it. */
export async function answered(route, body, options) {
  const response = await request("POST", route, { body, ...options });
  return { ...(await parsed(response)), warnings: JSON.parse(response.headers.get("Kg-Warnings") ?? "[]") };
}

export const patch = (route, body) => parsed(request("PATCH", route, { body }));
export const remove = (route) => parsed(request("DELETE", route));
