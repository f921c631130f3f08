// DuckDB is large and optional, so it is looked for only when a query is run.

import { createRequire } from "node:module";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { errorCode } from "../capture/system-error.js";
import { shellWord } from "../text/shell.js";

export type DuckDb = typeof import("@duckdb/node-api");

const PACKAGE = "@duckdb/node-api";
const require = createRequire(import.meta.url);

/** A folder of the user's own needs no root, changes no project, and is found however queuescope was installed. */
function ownFolder(): string {
  const { XDG_DATA_HOME = "" } = process.env;
  return join(isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(homedir(), ".local", "share"), "queuescope");
}

function installCommand(): string {
  const version = require("../../package.json").devDependencies[PACKAGE].replace("^", "");
  const folder = ownFolder();
  return `npm install --prefix ${shellWord(folder)} ${PACKAGE}@${version}`;
}

export function loadDuckDb(): DuckDb {
  let problem = "which is not installed";
  for (const name of [join(ownFolder(), "node_modules", PACKAGE), PACKAGE]) {
    try {
      const duckDb: DuckDb = require(name);
      if (duckDb.DuckDBTableFunction) return duckDb;
      problem = "and the installed one is too old";
    } catch (error) {
      if (errorCode(error) !== "MODULE_NOT_FOUND") throw error;
    }
  }
  throw new Error(`sql needs DuckDB, ${problem}. Run: ${installCommand()}`);
}
