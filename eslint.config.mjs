import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "fuzz", ".*"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  // src/web/build.d.ts describes these.
  {
    files: ["src/web/element/loading/**"],
    languageOptions: {
      globals: { gameOfLife: "readonly", partFiles: "readonly", bundledAddresses: "readonly", link: "readonly" },
    },
  },
  { files: ["src/web/wordpress/**"], languageOptions: { globals: { wp: "readonly", gameOfLifeBlock: "readonly" } } },
  { files: ["*.{js,mjs}", "tools/**"], languageOptions: { globals: globals.node } },
  // These run in Node and pass functions to a page, where `life` is the widget.
  {
    files: ["tests/**", "tools/bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, life: "readonly" } },
  },
];
