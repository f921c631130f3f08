import { objectMadeBy, stackFunctionsInC, traitNames, traitsOf } from "./function-traits.js";
import { layoutInC, layoutInTypeScript } from "./generate-layout.js";
import { levelZeroHeader, levelZeroTable, tracedLevelZeroFunctions } from "./generate-level-zero.js";
import { openclHeader, openclWrappers, tracedOpenclFunctions } from "./generate-opencl.js";
import { parametersInC, parametersInTypeScript } from "./generate-parameters.js";
import { pauseRulesInC, pauseRulesInTypeScript } from "./pause-rules.js";

const tracedFunctions = [...tracedOpenclFunctions, ...tracedLevelZeroFunctions];

function functionTable(): string {
  const rows = tracedFunctions.map((traced) => {
    const [{ id, name, command }, traits] = [traced, traitsOf(traced)];
    return `  ${id}: ${JSON.stringify({ name, command, makes: objectMadeBy(traced), traits: traits.length ? traits : undefined })},\n`;
  });
  return `/** api/function-traits.ts explains them. */
export type Trait = "${traitNames.join('" | "')}";

export interface TracedFunction {
  name: string;
  /** What it enqueues or records. A mapping is a transfer that need not move its bytes. */
  command?: "kernel" | "transfer" | "mapping" | "command-buffer" | "sync" | "other";
  /** The type of object that it makes. */
  makes?: string;
  traits?: Trait[];
}

export const tracedFunctions: Record<number, TracedFunction | undefined> = {\n${rows.join("")}};\n`;
}

/** The text of each generated file, by its path in the repository. */
export function generatedFiles(): [path: string, text: string][] {
  const files = {
    "native/core/generated/layout.h": layoutInC(),
    "native/core/generated/pause-rules.h": pauseRulesInC(),
    "native/core/generated/stack-functions.h": stackFunctionsInC(tracedFunctions),
    "native/core/generated/parameters.c": parametersInC(),
    "native/opencl/generated/functions.h": openclHeader(),
    "native/opencl/generated/wrappers.c": openclWrappers(),
    "native/level-zero/generated/functions.h": levelZeroHeader(),
    "native/level-zero/generated/functions.c": levelZeroTable(),
    "src/format/generated/layout.ts": layoutInTypeScript(),
    "src/format/generated/pause-rules.ts": pauseRulesInTypeScript(),
    "src/format/generated/functions.ts": functionTable(),
    "src/format/generated/parameters.ts": parametersInTypeScript(),
  };
  return Object.entries(files).map(([path, text]) => [path, `// Written by \`npm run generate\` from api/.\n${text}`]);
}
