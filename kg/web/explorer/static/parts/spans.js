// Marks stretches of a text whose offsets count code points, as the API's do and JavaScript's do not.

/** The text between `from` and `to`, with each span in it passed through `draw`. Of overlapping spans the first wins. */
export function withSpans(characters, spans, draw, from = 0, to = characters.length) {
  const pieces = [];
  const between = (start, end) => characters.slice(start, end).join("");
  let place = from;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start < place || span.end > to) continue;
    pieces.push(between(place, span.start), draw(between(span.start, span.end), span));
    place = span.end;
  }
  return [...pieces, between(place, to)];
}
