// Light or dark: as the system has it, until someone chooses.

import { h } from "../parts/dom.js";

const KEY = "kg-theme";
const root = document.documentElement;

export function applyTheme() {
  root.style.colorScheme = localStorage.getItem(KEY) ?? "";
}

function toggle() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (localStorage.getItem(KEY) ?? system) === "dark" ? "light" : "dark";
  if (next === system) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, next);
  applyTheme();
}

export function themeButton() {
  const label = "Switch between light and dark";
  return h("button.quiet.theme", { type: "button", title: label, "aria-label": label, onclick: toggle });
}
