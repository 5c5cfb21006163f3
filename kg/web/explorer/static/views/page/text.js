// An article's abstract, and on request its whole text, with its links.

import { fill, focusOn, h } from "../../parts/dom.js";
import { pageLink } from "../../parts/links.js";
import { withSpans } from "../../parts/spans.js";
import { empty } from "../../parts/states.js";
import { kept } from "../../shell/history.js";
import { formula, formulasOf } from "./formulas.js";

// A longer abstract would push the graph off the first screen.
const LONGEST_UNFOLDED = 520;

function paragraphs(page, redTargets, formulas, text) {
  const characters = [...text];
  const links = page.text.startsWith(text)
    ? [...page.links.filter((link) => link.start !== null), ...formulas]
    : [];
  const link = (anchor, { target, tree }) =>
    target ? pageLink(target, { text: anchor, isRed: redTargets.has(target) }) : formula(tree, anchor);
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

/** The lead as the text has it. The stored abstract leaves parts out, and so has no places for links. */
function leadOf({ text, abstract, sections }) {
  const lead = [...text].slice(0, sections[0]?.start).join("").trimEnd();
  return sections.length && lead ? lead : text.split("\n")[0] || abstract;
}

export async function articleText(page, redTargets) {
  const whole = page.text || page.abstract;
  if (!whole) return empty("No text is loaded for this article.");
  const [lead, formulas] = [leadOf(page), await formulasOf(page)];
  const stages = [
    lead.length > LONGEST_UNFOLDED && { text: lead, isFolded: true, way: "Show less" },
    { text: lead, way: "Show the whole abstract", back: "Show only the abstract" },
    lead !== whole && { text: whole, way: "Read the whole article" },
  ].filter(Boolean);
  const stage = kept("text shown", 0);
  const prose = h("div.prose", { lang: page.lang, dir: "auto" });
  const ways = h("div.row");

  function show() {
    const place = Math.min(stage.get(), stages.length - 1);
    fill(prose, paragraphs(page, redTargets, formulas, stages[place].text));
    prose.classList.toggle("folded", Boolean(stages[place].isFolded));
    const way = (each, to) => {
      const onclick = () => {
        stage.set(to);
        show();
        if (to < place) scrollTo(0, 0);
        focusOn(to < place ? ways.firstChild : prose);
      };
      return h("button.quiet.more", { type: "button", onclick }, (to < place && each.back) || each.way);
    };
    fill(
      ways,
      stages.map((each, to) => to >= place - 1 && to !== place && way(each, to)),
    );
  }

  // A link under the fold must come into sight when the Tab key reaches it.
  prose.addEventListener(
    "focusin",
    (event) => event.target.matches(":focus-visible") && prose.classList.remove("folded"),
  );
  show();
  return [prose, stages.length > 1 && ways];
}
