// Installs the npm packages if they are missing or older than the lock file.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const modifiedTime = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedTime("node_modules/.package-lock.json") < modifiedTime("package-lock.json")) {
  // Scripts are off, because our own `prepare` script would start this build again.
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
