// An article's abstract, and on request its whole text, with its links.

import { fill, h } from "../../parts/dom.js";
import { pageLink } from "../../parts/links.js";
import { withSpans } from "../../parts/spans.js";
import { empty } from "../../parts/states.js";

// A longer abstract would push the graph off the first screen.
const LONGEST_UNFOLDED = 520;

function paragraphs(page, redTargets, text) {
  const characters = [...text];
  const links = page.text.startsWith(text) ? page.links.filter((link) => link.start !== null) : [];
  const link = (anchor, { target }) => pageLink(target, { text: anchor, isRed: redTargets.has(target) });
  const headings = page.sections.filter((section) => section.start < characters.length);
  let from = 0;
  return text.split("\n").map((line) => {
    const to = from + [...line].length;
    const due = headings.splice(0, headings.findLastIndex((section) => section.start <= from) + 1);
    const paragraph = line && h("p", withSpans(characters, links, link, from, to));
    from = to + 1;
    return [due.map(({ heading, level }) => h(level > 2 ? "h4" : "h3", heading)), paragraph];
  });
}

export function articleText(page, redTargets) {
  const whole = page.text || page.abstract;
  if (!whole) return empty("No text is loaded for this article.");
  const opening = page.abstract || whole.split("\n")[0];
  const isLong = opening.length > LONGEST_UNFOLDED;
  const prose = h("div.prose", { lang: page.lang, dir: "auto" });
  const toggle = h("button.quiet.more", { type: "button", hidden: !isLong && opening === whole });

  function show(isWhole) {
    fill(prose, paragraphs(page, redTargets, isWhole ? whole : opening));
    prose.classList.toggle("folded", isLong && !isWhole);
    toggle.textContent = isWhole ? "Show only the abstract" : "Read the whole article";
    toggle.setAttribute("aria-expanded", isWhole);
  }

  toggle.addEventListener("click", () => {
    const wasWhole = toggle.getAttribute("aria-expanded") === "true";
    show(!wasWhole);
    if (wasWhole) scrollTo(0, 0);
  });
  // A link under the fold must come into sight when the Tab key reaches it.
  prose.addEventListener(
    "focusin",
    (event) => event.target.matches(":focus-visible") && prose.classList.remove("folded"),
  );
  show(false);
  return [prose, toggle];
}
