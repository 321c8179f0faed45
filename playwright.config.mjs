import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.mjs",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, locale: "en-GB" },
});
