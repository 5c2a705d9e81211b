import js from "@eslint/js";
import globals from "globals";

// The paths start at the top of the repository, from where `npm run lint` runs ESLint.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/web/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
