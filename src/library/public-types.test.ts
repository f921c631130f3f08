// What a user's editor finds behind `import … from "queuescope"`. All of it is a promise.
import { join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "../../test/support/paths.js";

const dist = join(root, "dist");
const entry = join(dist, "index.d.ts");
const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.Node) as ts.Symbol,
);

function fieldsOf(typeName: string) {
  const symbol = checker.getAliasedSymbol(exported.find(({ name }) => name === typeName) as ts.Symbol);
  return checker
    .getDeclaredTypeOfSymbol(symbol)
    .getProperties()
    .map(({ name }) => name)
    .sort()
    .join(" ");
}

test("record keeps its options and results", () => {
  expect(fieldsOf("RecordOptions")).toBe(
    "apiOnly args cpu cwd delayNs durationNs env excludeKernels hashTransfers includeKernels maxBytes " +
      "output sample savePrograms stacks startPaused stdio summary unrollCommandBuffers",
  );
  expect(fieldsOf("Recording")).toBe("captured exitCode folder signal warnings");
});

test("no type leads into the reader or the model", () => {
  const files = program.getSourceFiles().map(({ fileName }) => relative(dist, fileName).replace(".d.ts", ""));
  const isPublished = (file: string) => /^(library|capture)\/|^report\/[\w-]+\/rows$/.test(file);
  expect(files.filter((file) => !isPublished(file)).sort()).toEqual([
    "diff/shape",
    "format/trace-error",
    "index",
    "model/clocks/level-zero-time",
    "model/quantities",
    "model/terms",
    "report/report",
  ]);
});
