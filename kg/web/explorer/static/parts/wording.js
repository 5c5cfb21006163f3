// Numbers, dates and names as people read them.

export const number = (value) => value.toLocaleString("en");
export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const moment = (text) =>
  new Date(text).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function languageName(code) {
  try {
    return LANGUAGES.of(code);
  } catch {
    // Some of Wikipedia's codes, such as zh-min-nan, are no language tags.
    return code;
  }
}

/** `dbo:birthPlace` is "birth place", and `dbo:SoccerPlayer` "Soccer player". */
export const termName = (term) =>
  term.replace(/^\w+:/, "").replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);

/** A literal as XSD spells it, for people. */
export const valueText = (value, kind) =>
  kind === "number" && Number.isFinite(+value)
    ? (+value).toLocaleString("en", { maximumSignificantDigits: 15 })
    : value;
