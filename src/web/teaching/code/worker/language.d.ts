// What the checker needs of a programming language. javascript/index.js and python/index.js each supply one.

import type { Thrown } from "../../../generated/coach.js";
import type { CodeLanguage } from "../functions.js";
import type { Diagnostic } from "./protocol.js";
import type { Run } from "./run.js";

/** Maps an `Input` to an `Output`, in JSON. */
export type Callback = (input: string, onlyCell?: number) => string;

export interface TimeLimit {
  seconds: number;
  deadline: number;
}

/** The fields of a `Run` that has ended. */
export type RunRecord = Pick<
  Run,
  "fatalError" | "isTimedOut" | "badCall" | "calledTasks" | "log" | "lastInput" | "longLoop"
>;

/** What is known about the run of the code as it is. */
export interface RunFacts {
  calledTasks: Set<number>;
  error?: Diagnostic;
  fatalError?: Diagnostic;
  returnsUndefined: boolean;
}

/** A likely typo, and the code without it. */
export interface Correction {
  warning: Diagnostic;
  fixedSource: string;
  /** Such code is often right, so the warning is shown only if the fix solves the task. */
  mustSolve?: boolean;
}

export interface Language {
  name: CodeLanguage;
  /** Replaces what looks right in the editor, but the language would refuse. Each line keeps its number. */
  normalise?(source: string): string;
  /** Gives `use` a callback that runs the last of the sources. The result has the `json` from `use`, or a `fatalError`. */
  run(
    sources: string[],
    options: { limit: TimeLimit; keepsLog?: boolean },
    use: (program: Callback) => string | undefined,
  ): Promise<RunRecord & { json?: string }>;
  explainException(thrown: Thrown, sources: string[]): Diagnostic;
  /** Returns the likely typos in the last of the sources, the most certain first. */
  findSuspects(sources: string[], run: RunFacts): Correction[];
  mayPrint(source: string): boolean;
}
