// Finds likely typos in the pupil's code.

/** @type {import("../../language.js").Language["findSuspects"]} */
export const findSuspects = () => [];
