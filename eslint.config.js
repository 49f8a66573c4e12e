import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["apps/web/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Build nodes with base/dom.js." })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateLiteral CallExpression[callee.name='t']",
          message: "scripts/messages cannot see inside a template literal.",
        },
        {
          selector: "CallExpression[callee.name='t'][arguments.0.type!='Literal']",
          message: "scripts/messages finds only plain strings.",
        },
      ],
    },
  },
  {
    // Tests hand functions to the browser.
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
