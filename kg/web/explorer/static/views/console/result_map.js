// A query's rows as places: those that have a latitude and a longitude, or a point.

import { placePlot } from "../../graph/places.js";
import { h } from "../../parts/dom.js";
import { isNode } from "../../parts/terms.js";
import { counted } from "../../parts/wording.js";

const MOST_PLACES = 5000;
const LATITUDE = /(^|[^a-z])lat(itude)?$/i;
const LONGITUDE = /(^|[^a-z])(lng|lon|long|longitude)$/i;
const NUMBER = "(-?\\d+(?:\\.\\d+)?)";
const POINT = new RegExp(`^(?:${NUMBER} ${NUMBER}|POINT ?\\(${NUMBER} ${NUMBER}\\))$`, "i");

function coordinatesIn(record) {
  const named = (pattern) => [Object.entries(record).find(([name]) => pattern.test(name))?.[1]].flat()[0];
  const point = Object.values(record)
    .map((value) => typeof value === "string" && value.match(POINT))
    .find(Boolean);
  const written = point ? [point[1] ?? point[4], point[2] ?? point[3]] : [named(LATITUDE), named(LONGITUDE)];
  const [lat, lon] = written.map(parseFloat);
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && { lat, lon };
}

/** Each is named by the first node or text of its row. */
export function placesIn(columns, rows, thingOf) {
  return rows.flatMap((row) => {
    const record = Object.fromEntries(columns.map((name, place) => [name, row[place]]));
    const coordinates = [record, ...row.filter(isNode)].map(coordinatesIn).find(Boolean);
    const first = row.findIndex(
      (value) => isNode(value) || (typeof value === "string" && !POINT.test(value)),
    );
    return coordinates
      ? [{ name: "", ...(first >= 0 && thingOf(row[first], columns[first])), ...coordinates }]
      : [];
  });
}

export function resultMap(columns, rows, thingOf) {
  const places = placesIn(columns, rows, thingOf).slice(0, MOST_PLACES);
  return [
    placePlot(places),
    places.length < rows.length &&
      h("small", `${counted(places.length, "place")} of ${counted(rows.length, "row")}.`),
  ];
}
