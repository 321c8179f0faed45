// Creates the function that grades the answers to one task, whatever its type.

/** @import { Task } from "../formats/items.js" */
/** @import { GradeFunction } from "./gradebook.js" */

import { validateTask } from "../board/task-errors.js";
import { computeAliases } from "../formats/fingerprints.js";
import { getDigest, isRightAnswer } from "../formats/questions.js";
import { say } from "../shared/i18n.js";
import { createProgramGrader } from "./programs.js";

/**
 * A written answer has no `grade`, since the teacher grades it. This may add aliases to the task.
 * @type {(tasks: Task[], task: Task) => Promise<{ grade?: GradeFunction, error?: string }>}
 */
export async function createTaskGrader(tasks, task) {
  if (task.type === "written") return {};
  if (task.type === "code") return { grade: createProgramGrader(tasks, task) };
  if (task.type === "task") {
    const { error, grader } = await validateTask(task);
    if (grader) task.aliases = computeAliases(task, grader.service.drawing());
    return { error, grade: grader?.grade };
  }
  if (!getDigest(task)) return { error: say("right-answer-unknown") };
  return { grade: async ({ text }) => ({ reasons: isRightAnswer(task, text) ? [] : ["not-solved"], isOpen: false }) };
}
