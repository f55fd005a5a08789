import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["web/{page,solo,studio}/**", "tests/web/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["web/site/**", "tests/{web,rp2040}/**"], languageOptions: { globals: globals.node } },
];
