// The requests that the page sends to the worker, and its replies. Tasks count from 0, and lines from 1.

import type { Label, Message } from "messages";
import type { Boards, CheckResult, Comparison } from "../../../generated/coach.js";

/** `sources` has the code of each task, up to and including the one to run. */
export interface Requests {
  check(sources: string[]): Report;
  /** Without `sources`, none of the pupil's code runs. */
  compare(task: number, boards: Boards, sources?: string[]): ComparisonReport;
}

export interface SourceLocation {
  task?: number;
  line?: number;
}

/** An error or a lint warning about the pupil's code. */
export interface Diagnostic extends SourceLocation {
  message: Label | Message;
}

/** What the code has printed to the console. `dropped` counts the lines beyond the limit. */
export interface Log {
  lines: string[];
  dropped: number;
}

interface RunReport {
  /** Why the code stopped, or what it threw for the counterexample. */
  error?: Diagnostic;
  log?: Log;
  /** The time ran out or the worker died, so the code may still be right. */
  isUndecided?: boolean;
}

export interface Report extends RunReport, Partial<CheckResult> {
  isSolved: boolean;
  /** A likely typo, whose fix changes what the code does. */
  lint?: Diagnostic;
  /** An earlier task whose function this code calls, and which is wrong. */
  unsolvedDependency?: number;
  /** The code has printed so much that this may be why the time ran out. */
  logsTooMuch?: boolean;
  /** The code is written in the other of the two languages. `error` says so. */
  isOtherLanguage?: boolean;
}

export interface ComparisonReport extends RunReport, Partial<Comparison> {}
