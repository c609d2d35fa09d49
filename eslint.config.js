import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Lowest first. A feature that is not named here spans the others, and is in the top row. */
const lowerFeatureRows = [
  ["activity"],
  ["notifications", "files", "places", "search"],
  ["accounts"],
  ["companies"],
  ["jobs", "news", "map", "cv"],
  ["applications", "claims"],
];
const spanningFeatures = readdirSync(new URL("app/features", import.meta.url)).filter(
  (name) => !lowerFeatureRows.flat().includes(name),
);

/** Lowest first. A folder may import only from the rows before its own. */
const rows = [
  ["app/lib"],
  ["app/ui", "app/platform"],
  ...[...lowerFeatureRows, spanningFeatures].map((row) =>
    row.map((name) => `app/features/${name}`),
  ),
  ["app/http"],
  ["app/routes"],
  ["prisma"],
  ["server"],
  ["scripts"],
  ["tests"],
];

// Nothing is above the last row.
const zones = rows.slice(0, -1).flatMap((row, index) =>
  row.map((folder) => ({
    target: folder,
    from: rows
      .slice(index)
      .flat()
      .filter((other) => other !== folder),
    message: "Imports point down: see the rows in eslint.config.js.",
  })),
);

const tests = ["**/*.test.{ts,tsx}", "tests/**"];

const remix = { group: ["@remix-run/*"], message: "Keep Remix in routes, http and ui." };
const database = {
  group: ["**/db.server"],
  importNames: ["db"],
  message: "Only a feature's or the platform's .server.ts files query the database.",
};
const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const returnTypes = (allowedNames = []) => ({
  "@typescript-eslint/explicit-function-return-type": [
    "error",
    { allowExpressions: true, allowedNames },
  ],
});

// No rule here needs type information, which would make linting as slow as compiling.
export default defineConfig(
  globalIgnores(["build", "app/generated", ".cache", ".data"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: tests,
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/ignore": ["node_modules", "app/generated"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      ...returnTypes(),
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones, basePath: import.meta.dirname }],
    },
  },
  {
    files: ["app/**/*.{ts,tsx}"],
    ignores: tests,
    plugins: { "react-hooks": reactHooks },
    rules: {
      ...forbid(remix, database),
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
    },
  },
  { files: ["app/**/*.tsx"], extends: [jsxA11y.flatConfigs.recommended] },
  {
    files: ["app/{routes,http,ui}/**/*.{ts,tsx}", "app/{root,entry.*}.tsx"],
    ignores: tests,
    rules: forbid(database),
  },
  { files: ["app/{features,platform}/**/*.server.{ts,tsx}"], rules: forbid(remix) },
  // A page's data takes its type from what these return.
  { files: ["app/routes/**/*.{ts,tsx}"], rules: returnTypes(["loader", "action"]) },
  {
    files: tests,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.name=/^(test|it|describe)$/][property.name=/^(only|skip|todo)$/]",
          message: "Every test runs.",
        },
      ],
    },
  },
);
