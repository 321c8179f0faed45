// Grades numbers and choices. It compares digests, so that the sheet which pupils get need not hold the right answer.

/** @import { ChoiceQuestion, ClosedQuestion } from "./items.js" */

import { hash } from "../../storage/hash.js";
import { readNumbers } from "./numbers.js";

/** Returns the options that an answer names, by their ids with spaces between. @type {(question: ChoiceQuestion, text?: string) => ChoiceQuestion["options"]} */
export const getChosenOptions = ({ options }, text = "") => options.filter(({ id }) => text.split(" ").includes(id));

/** Returns the answer with one option chosen, or no longer chosen. @type {(text: string | undefined, id: string, isChosen: boolean) => string} */
export const withOption = (text = "", id, isChosen) =>
  [...text.split(" ").filter((other) => other && other !== id), ...(isChosen ? [id] : [])].sort().join(" ");

/** Returns a digest for each thing that an answer may mean. @type {(question: ClosedQuestion, text?: string) => string[]} */
function listDigests(question, text = "") {
  const readings = question.type === "number" ? readNumbers(text) : [text.split(" ").sort().join(" ")].filter(Boolean);
  return readings.map((reading) => hash(`${question.id} ${reading}`));
}

/** Returns `undefined` if the right answer is unknown or ambiguous. @type {(question: ClosedQuestion) => string | undefined} */
export function getDigest(question) {
  const { rightAnswer, digest } = question;
  if (rightAnswer === undefined) return digest;
  // The right answer may still name an option that has been deleted.
  const ids = question.type === "choice" && getChosenOptions(question, rightAnswer).map(({ id }) => id);
  const digests = listDigests(question, ids ? ids.join(" ") : rightAnswer);
  return digests.length === 1 ? digests[0] : undefined;
}

/** @type {(question: ClosedQuestion, text: string | undefined) => boolean} */
export const isRightAnswer = (question, text) => listDigests(question, text).includes(getDigest(question) ?? "");

/** @param {ChoiceQuestion} question */
export const hasSeveralRightOptions = (question) =>
  question.rightAnswer === undefined
    ? Boolean(question.isMultiple)
    : getChosenOptions(question, question.rightAnswer).length > 1;

/** Returns an answer as a person reads it. @type {(question: import("./items.js").Question, text?: string) => string} */
export function formatAnswer(question, text = "") {
  if (question.type !== "choice") return text.trim();
  return getChosenOptions(question, text)
    .map((option) => option.text)
    .join(" | ");
}
