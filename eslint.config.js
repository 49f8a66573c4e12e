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
    files: ["apps/web/**/*.{js,jsx}"],
    languageOptions: {
      ecmaVersion: 2022,
      parserOptions: { ecmaFeatures: { jsx: true } },
      globals: { ...globals.browser, START: "readonly", SITE: "readonly", SHELL: "readonly" },
    },
    rules: {
      // ESLint does not see a component used in JSX; tsc does.
      "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z]" }],
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Nothing is parsed as markup." })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Nothing is parsed as markup.",
        },
      ],
    },
  },
  { files: ["apps/web/site/*.js"], languageOptions: { globals: globals.node } },
  {
    // Tests hand functions to the browser.
    files: ["tests/web/**/*.js", "bench/page/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
