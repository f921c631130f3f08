// The import rules that docs/architecture.md describes. `npm run lint` checks them.

/** From the bottom up. A layer imports nothing from those after it. */
const layers = [
  "math|text",
  "format",
  "model",
  "read",
  "report",
  "diff",
  "log",
  "output",
  "cli|library|viewer|sql|doctor",
];
const inside = (folders) => `^src/(${folders})/`;
const inBrowser = "^src/viewer/(engine|page)/";
const nodeModules = `^(node:)?(${require("node:module").builtinModules.join("|")})$`;

const noImportsFromAbove = layers.slice(0, -1).map((layer, index) => ({
  name: "layers",
  from: { path: inside(layer) },
  to: { path: inside(layers.slice(index + 1).join("|")) },
}));

const rules = [
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "no-missing-module", from: {}, to: { couldNotResolve: true } },
  ...noImportsFromAbove,
  {
    name: "format-only-through-the-model",
    // The log streams records as they are written, before a model of their process can exist.
    from: { path: "^src/", pathNot: [inside("format|model|read|log"), "^src/capture/(control-file|cpu/perf-script)"] },
    to: { path: inside("format"), pathNot: "trace-error" },
  },
  { name: "api-stands-alone", from: { path: "^api/", pathNot: "^api/published/" }, to: { path: "^src/" } },
  // A rule on what is reachable also finds an import by way of other files.
  { name: "no-node-in-the-browser", from: { path: inBrowser }, to: { path: nodeModules, reachable: true } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
