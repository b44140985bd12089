// The scripts of one page share their global names. TypeScript checks those across the files.
"use strict";

const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }],
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      "max-len": ["error", { code: 130 }],
    },
  },
];
