// Checks two things about the source that no linter does.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";

const files = readdirSync("src", { recursive: true }).map((path) => join("src", path));

test("no style needs :has(), which Firefox before 121 lacks", () => {
  const sheets = ["style.css", ...files.filter((path) => /\.(css|html)$/.test(path))];
  assert.deepEqual(
    sheets.filter((path) => readFileSync(path, "utf8").includes(":has(")),
    [],
  );
});

test("a misspelt field, command or message fails tsc", () => {
  const uses = [
    ["ui.view.counters.generation;", "generation", "generaton"],
    ["ui.dispatch({ step: 1 });", "step", "steps"],
    ['ui.say({ id: "live-cells", count: 1 });', "count", "cont"],
  ];
  const lines = uses.flatMap(([right, word, typo]) => [right, right.replace(word, typo)]);
  // This file exists only in memory. After its header, each correct line is followed by its misspelt twin.
  const name = "src/web/ui/probe.ts";
  const header = 'declare const ui: import("./context.js").Ui;';
  const { options, fileNames } = ts.parseJsonConfigFileContent(JSON.parse(readFileSync("tsconfig.json")), ts.sys, ".");
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === name ? [header, ...lines].join("\n") : ts.sys.readFile(path));
  const program = ts.createProgram([name, ...fileNames.filter((path) => path.endsWith(".d.ts"))], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(name));
  assert.deepEqual(
    errors.map(({ file, start }) => file.getLineAndCharacterOfPosition(start).line),
    [2, 4, 6],
  );
});
