import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.mjs",
  projects: [
    { name: "all" },
    { name: "lazy", testMatch: /(contract|call-order|embedding|frameworks|coexistence|crashes|rewritten-text)\.spec/ },
  ],
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, locale: "en-GB" },
});
