// Grades numbers and choices. It compares digests, so that the sheet which pupils get need not hold the right answer.
// The answer to a choice is the text of each chosen option, on a line of its own. So it keeps its meaning, however
// the teacher reorders or rewrites the options.

/** @import { ChoiceQuestion, ClosedQuestion, Question } from "./items.js" */

import { hash } from "../../storage/hash.js";
import { readNumbers } from "./numbers.js";

/** @typedef {ChoiceQuestion["options"]} Options */

/** @param {Options[number]} option */
const toLine = ({ text }) => text.replace(/\s+/g, " ").trim();

/** Returns the answer that chooses these options. @param {Options} options */
export const toChoiceAnswer = (options) => options.map(toLine).join("\n");

/** @type {(question: ChoiceQuestion, text?: string) => Options} */
export const getChosenOptions = ({ options }, text = "") =>
  options.filter((option) => text.split("\n").includes(toLine(option)));

/** Returns true if an answer chooses an option that the question no longer has. @type {(question: ChoiceQuestion, text: string) => boolean} */
export const choosesOtherOptions = (question, text) =>
  getChosenOptions(question, text).length < text.split("\n").length;

/** Returns "" for the pupils' copy. @param {Question} question */
export const getRightAnswer = (question) =>
  question.type === "choice"
    ? toChoiceAnswer(question.options.filter(({ isRight }) => isRight))
    : (question.rightAnswer ?? "");

/** Returns a digest for each thing that an answer may mean. @type {(question: ClosedQuestion, text?: string) => string[]} */
function listDigests(question, text = "") {
  const readings =
    question.type === "number" ? readNumbers(text) : [text.split("\n").sort().join("\n")].filter(Boolean);
  return readings.map((reading) => hash(`${question.id} ${reading}`));
}

/** Returns `undefined` if the right answer is unknown or ambiguous. @type {(question: ClosedQuestion) => string | undefined} */
export function getDigest(question) {
  const rightAnswer = getRightAnswer(question);
  if (!rightAnswer) return question.digest;
  const digests = listDigests(question, rightAnswer);
  return digests.length === 1 ? digests[0] : undefined;
}

/** Returns false for an answer that could not be right under any key. @type {(question: ClosedQuestion, text?: string) => boolean} */
export const isWellFormed = (question, text = "") =>
  question.type === "choice" ? !choosesOtherOptions(question, text) : readNumbers(text).length > 0;

/** @type {(question: ClosedQuestion, text: string | undefined) => boolean} */
export const isRightAnswer = (question, text) => listDigests(question, text).includes(getDigest(question) ?? "");

/** @param {ChoiceQuestion} question */
export const hasSeveralRightOptions = (question) =>
  getRightAnswer(question) ? getRightAnswer(question).includes("\n") : Boolean(question.isMultiple);

/** Returns an answer as a person reads it. @type {(question: Question, text?: string) => string} */
export const formatAnswer = (question, text = "") =>
  question.type === "choice" ? text.replaceAll("\n", " | ") : text.trim();
