import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type check finds undefined names, and knows those of browsers.
  { rules: { "no-undef": "off", curly: "error", eqeqeq: "error", "prefer-const": "error" } },
];
