import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser, sourceType: "script" } },
  { files: ["data/games/{ember-crypt,salt-flat-rally}/**", "*.mjs"], languageOptions: { sourceType: "module" } },
  { files: ["data/games/*/construction/ports/web/**", "tests/implementations/**"], languageOptions: { sourceType: "module" } },
];
