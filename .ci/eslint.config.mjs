import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The scripts share their top-level names. The type check finds undefined ones, and knows those of browsers.
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], curly: "error", eqeqeq: "error", "prefer-const": "error" },
  },
];
