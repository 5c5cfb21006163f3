// The small pieces that forms and panels are made of.

import { kept } from "../shell/history.js";
import { h } from "./dom.js";
import { notice } from "./states.js";

export const heading = (title, introduction) =>
  h("div.heading", h("h1", title), introduction && h("p", introduction));
export const card = (title, ...content) =>
  h("section.card", { "aria-label": title }, h("h2", title), content);
export const field = (label, control) => h("label.field", h("span", label), control);
export const submit = (label) => h("button.primary", { type: "submit" }, label);

/** Ignores a double click and a press while another is at work, and reports a refusal. */
function guarded(act) {
  return async (event) => {
    event.preventDefault();
    const control = event.currentTarget;
    if (event.detail > 1 || control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await act(control);
    } catch (error) {
      if (error.status === undefined) throw error;
      notice(error.message, { isError: true });
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}

export const button = (label, act, attributes = {}) =>
  h("button", { type: "button", onclick: guarded(act), ...attributes }, label);

/** `act` gets the values by name, and the form. Ctrl+Enter submits from a box of several lines too. */
export function form(selector, act, ...content) {
  const onsubmit = guarded(async (element) => {
    const keepDrafts = (isKept) => [...element.elements].forEach((control) => control.keepDraft?.(isKept));
    keepDrafts(false);
    try {
      await act(Object.fromEntries(new FormData(element)), element);
    } catch (error) {
      keepDrafts(true);
      throw error;
    }
  });
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.currentTarget.requestSubmit();
  };
  return h(selector, { onsubmit, onkeydown }, content);
}

/** What is typed into this control stays, through Back and new drawings of its view, until its form is sent. */
export function drafted(name, control) {
  const draft = kept(`draft of ${name}`);
  control.value = draft.get() ?? control.value;
  control.keepDraft = (isKept) => draft.set(isKept ? control.value : null);
  control.addEventListener("input", () => control.keepDraft(true));
  return control;
}

/** `choices` are pairs of value and label. */
export const select = (attributes, choices, chosen) =>
  h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const checkbox = (label, attributes) =>
  h("label.check", h("input", { type: "checkbox", ...attributes }), label);

/** A row of buttons of which one is pressed. */
export function switcher(label, choices, chosen, choose) {
  const buttons = choices.map(([value, text]) => {
    const onclick = (event) => {
      for (const each of buttons) each.setAttribute("aria-pressed", each === event.currentTarget);
      choose(value);
    };
    return h("button", { type: "button", "aria-pressed": value === chosen, onclick }, text);
  });
  return h("div.switcher", { role: "group", "aria-label": label }, buttons);
}

/** Its content is made when it is first opened. */
export function disclosure(summary, make) {
  const details = h("details", h("summary", summary));
  const isOpen = kept(`disclosure of ${details.textContent}`, false);
  const disclose = () => details.children.length > 1 || details.append(h("div.disclosed", make()));
  details.addEventListener("toggle", () => isOpen.set(details.open) && disclose());
  if ((details.open = isOpen.get())) disclose();
  return details;
}

export function meter(share, label = share.toFixed(2)) {
  const bar = h("i");
  bar.style.width = `${share * 100}%`;
  return h("span.meter", h("span", { "aria-hidden": true }, bar), label);
}

export function download(name, content) {
  const link = h("a", { download: name });
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
