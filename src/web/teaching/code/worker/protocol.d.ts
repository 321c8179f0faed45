import type { Label, Message } from "messages";
import type { Boards, Comparison, Example, Verdict } from "../../../generated/coach.js";

/** Something in the pupil's text. Tasks count from 0, and lines from 1. */
export interface Fault {
  said: Label | Message;
  task?: number;
  line?: number;
}

export interface Printed {
  lines: string[];
  /** How many more there were. */
  dropped: number;
}

export interface Findings {
  /** Why the code stopped, or why it gave no answer for the example. */
  fault?: Fault;
  printed?: Printed;
  /** Only the clock has stopped the code, or the worker has died. The code may be right, and can be tried again. */
  isUndecided?: boolean;
}

export interface Report extends Findings, Partial<Verdict> {
  isSolved: boolean;
  /** A slip of the pen that changes what the code does. */
  slip?: Fault;
  /** An earlier task whose function it calls, and which is wrong. */
  buildsOn?: number;
  /** It is undecided, and has printed so much that this may be why. */
  printsMuch?: boolean;
}

export interface Frame extends Findings, Partial<Comparison> {}

/** `sources` has the code of each task, up to the one that is meant. */
export interface Requests {
  check(sources: string[]): Report;
  /** Without sources, none of the pupil's code runs. */
  compare(task: number, boards: Boards, sources?: string[]): Frame;
}

export type { Example };
