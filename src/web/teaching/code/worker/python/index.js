// The entry of python-worker.js, which checks Python.

import { MICROPYTHON_ARCHIVE } from "micropython-archive";
import { compile, serve } from "../serve.js";
import { findSuspects } from "./lint/index.js";
import { explainException } from "./sandbox/runtime-errors.js";
import { createSandbox } from "./sandbox/sandbox.js";

async function start() {
  await serve({
    name: "python",
    run: await createSandbox(await compile(MICROPYTHON_ARCHIVE)),
    explainException,
    findSuspects,
    mayPrint: (source) => /print|stdout/.test(source),
  });
}

start().catch(reportError);
