// A text box that suggests titles as one types.

import { get } from "../shell/api.js";
import { fill, h } from "./dom.js";

const PAUSE_MILLISECONDS = 70;
let boxes = 0;

/** `picked` gets a suggested title. `last(text)` may give one more choice, as its `label` and `pick`. */
export function titleBox(attributes, { picked, last, route = "complete" } = {}) {
  const id = `suggestions-${++boxes}`;
  const options = h("ul", { id, role: "listbox", "aria-label": "Suggestions", hidden: true });
  // A press on an option must not take the focus from the box.
  options.addEventListener("mousedown", (event) => event.preventDefault());
  const input = h("input", {
    role: "combobox",
    "aria-controls": id,
    "aria-autocomplete": "list",
    "aria-expanded": false,
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 300,
    ...attributes,
  });
  let choices = [];
  let active = -1;
  let timer;

  function activate(place) {
    active = place;
    [...options.children].forEach((option, each) => option.setAttribute("aria-selected", each === place));
    if (place < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${id}-${place}`);
  }

  function offer(offered) {
    choices = offered;
    const option = ({ label }, place) =>
      h("li", { id: `${id}-${place}`, role: "option", onclick: () => pick(place) }, label);
    fill(options, choices.map(option)).hidden = !choices.length;
    input.setAttribute("aria-expanded", choices.length > 0);
    activate(-1);
  }

  function close() {
    clearTimeout(timer);
    timer = null;
    offer([]);
  }

  function pick(place) {
    const choice = choices[place];
    close();
    choice.pick();
  }

  async function suggest() {
    const [turn, text] = [timer, input.value.trim()];
    // Suggestions are a courtesy: what is typed can still be sent, and a failure shows then.
    const rows = await get(route, { text, limit: 8 }).catch(() => []);
    if (turn !== timer) return;
    const titles = rows.map(({ title, redirect }) => ({
      label: [title, redirect && h("small", ` from ${redirect}`)],
      pick: () => {
        input.value = title;
        picked?.(title);
      },
    }));
    offer(last ? [...titles, last(text)] : titles);
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    if (input.value.trim()) timer = setTimeout(suggest, PAUSE_MILLISECONDS);
    else close();
  });
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && choices.length) {
      event.preventDefault();
      // The box itself is a stop on the way round.
      activate(((active + step + choices.length + 2) % (choices.length + 1)) - 1);
    } else if (event.key === "Enter" && active >= 0) {
      event.preventDefault();
      pick(active);
    } else if (event.key === "Enter" || event.key === "Escape") close();
  });
  return h("div.completing", input, options);
}
