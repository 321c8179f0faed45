// A class's hand-ins and points, as the browser stores them: see `class` in docs/formats.md.

/** @import { StoredItem } from "../../storage/store.js" */
/** @import { GivenPoints } from "./given-points.js" */
/** @import { SavedSubmissions } from "./submissions.js" */

/** Version 2 adds `points`. */
export const CLASS_VERSION = 2;

/** @typedef {SavedSubmissions & { version: number, title: string, separator: string, points?: GivenPoints }} SavedClass */

/** @param {SavedClass} saved */
export const isReadableClass = ({ version }) => version >= 1 && version <= CLASS_VERSION;

/**
 * Returns the points that count for a class. Those of other classes fill in, since a teacher who drops the same
 * hand-ins on another day begins a new class.
 * @type {(classes: StoredItem<SavedClass>[], key: string) => GivenPoints}
 */
export function collectPoints(classes, key) {
  const ownLast = classes
    .filter(({ value }) => isReadableClass(value))
    .sort((a, b) => Number(a.key === key) - Number(b.key === key) || a.time - b.time);
  return Object.assign({}, ...ownLast.map(({ value }) => value.points));
}
