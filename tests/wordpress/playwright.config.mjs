// Configures Playwright for `./dev wordpress`.

import shared from "../../playwright.config.mjs";

export default { ...shared, testDir: ".", outputDir: "../../test-results", workers: 1, reporter: "list" };
