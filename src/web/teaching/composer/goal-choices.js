/** @import { Label } from "messages" */

/** The conditions that take no number, each with its sentence. @type {[string, Label][]} */
export const WORDED_GOALS = [
  ["is=still", "choice-is-still"],
  ["is=oscillator", "choice-is-oscillator"],
  ["is=spaceship", "choice-is-spaceship"],
  ["ends=empty", "choice-ends-empty"],
  ["ends=still", "choice-ends-still"],
  ["ends=oscillator", "choice-ends-oscillator"],
];
