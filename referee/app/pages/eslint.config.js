import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names must stay text: bind them in a template.",
}));

export default [
  js.configs.recommended,
  lit.configs["flat/recommended"],
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markupSinks],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
