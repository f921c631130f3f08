// The import rules that docs/architecture.md describes. `npm run lint` checks them.

/** From the bottom up. A layer imports nothing from those after it. */
const layers = ["format", "model", "read", "report|analysis", "log", "output", "cli|library|viewer|sql|doctor"];
const inside = (folders) => `^src/(${folders})/`;
const inBrowser = "^src/viewer/(engine|page)/";
const nodeModules = `^(node:)?(${require("node:module").builtinModules.join("|")})$`;

// Exceptions. Take one out when its files follow the rule, and add none.
const cyclesLeft = [inside("analysis|model|output")];
const decodersLeft = [inside("log"), "range-calls|thread-tracks|index-thread|reading-progress|export-thread"];

const noImportsFromAbove = layers.slice(0, -1).map((layer, index) => ({
  name: "layers",
  from: { path: inside(layer) },
  to: { path: inside(layers.slice(index + 1).join("|")) },
}));

const rules = [
  { name: "no-cycles", from: { pathNot: cyclesLeft }, to: { circular: true } },
  { name: "no-missing-module", from: {}, to: { couldNotResolve: true } },
  ...noImportsFromAbove,
  {
    name: "format-only-through-the-model",
    from: { path: "^src/", pathNot: [inside("format|model|read"), ...decodersLeft] },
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
