// The entry of code-worker.js, which checks JavaScript.

import { QUICKJS_ARCHIVE } from "quickjs-archive";
import { compile, serve } from "../serve.js";
import { findSuspects } from "./lint/index.js";
import { explainException } from "./sandbox/runtime-errors.js";
import { Sandbox } from "./sandbox/sandbox.js";

async function start() {
  const sandbox = new Sandbox(await compile(QUICKJS_ARCHIVE));
  await serve({
    name: "javascript",
    run: (...args) => sandbox.run(...args),
    explainException,
    findSuspects,
    mayPrint: (source) => source.includes("console"),
  });
}

start().catch(reportError);
