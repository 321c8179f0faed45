// Joins the Python files of this folder into the script that MicroPython runs before any pupil's code.

import harness from "./harness.py";
import host from "./host.py";
import importer from "./importer.py";
import linker from "./linker.py";
import { MODULES } from "./modules/index.js";
import runtime from "./runtime.py";

/** Python reads a JSON object of texts as a dictionary. */
const sources = JSON.stringify({ _host: host, _runtime: runtime, _linker: linker, _harness: harness, ...MODULES });

export const GUEST_SCRIPT = `SOURCES = ${sources}\n${importer}`;
