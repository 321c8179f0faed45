// The entry point of marks.html, and of tasks.html without a sheet in its URL.

import { CODE_TEXTS } from "code-locales";
import { ComposerPage } from "./composer/page.js";
import { GradingPage } from "./grading/page.js";
import { initI18n } from "./shared/i18n.js";

const Page = "marks" in document.documentElement.dataset ? GradingPage : ComposerPage;
initI18n(CODE_TEXTS).then(async (canRun) => canRun && (await Page.open()).start());
