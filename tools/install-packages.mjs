// Installs the npm packages if they are missing or older than the lock file.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  // Without scripts, or our own `prepare` would start this build again.
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
