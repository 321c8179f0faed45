// The goals that need no number. The composer and the WordPress block both offer them.

/** @import { Label } from "messages" */

/** Each is a condition and its sentence. @type {[string, Label][]} */
export const GOALS_WITHOUT_NUMBER = [
  ["is=still", "choice-is-still"],
  ["is=oscillator", "choice-is-oscillator"],
  ["is=spaceship", "choice-is-spaceship"],
  ["ends=empty", "choice-ends-empty"],
  ["ends=still", "choice-ends-still"],
  ["ends=oscillator", "choice-ends-oscillator"],
];
