// The entry of python-worker.js, which checks Python.

import { MICROPYTHON_ARCHIVE } from "micropython-archive";
import { compile, serve } from "../serve.js";
import { findSuspects } from "./lint/index.js";
import { explainException } from "./sandbox/runtime-errors.js";
import { createSandbox } from "./sandbox/sandbox.js";

async function start() {
  await serve({
    name: "python",
    // Code that is copied from a web page or a document often has no-break spaces.
    normalise: (source) => source.replace(/[\u00a0\u2007\u202f]/g, " "),
    run: await createSandbox(await compile(MICROPYTHON_ARCHIVE)),
    explainException,
    findSuspects,
    mayPrint: (source) => /print|stdout/.test(source),
  });
}

start().catch(reportError);
