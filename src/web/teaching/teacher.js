// The script of marks.html, and of tasks.html without a sheet in its address.

import { CODE_TEXTS } from "code-locales";
import { Composer } from "./composer/page.js";
import { Marks } from "./grading/page.js";
import { beginSpeech } from "./i18n.js";

const Page = "marks" in document.documentElement.dataset ? Marks : Composer;
beginSpeech(CODE_TEXTS).then(async (canRun) => canRun && (await Page.open()).start());
