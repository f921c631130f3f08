import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { armLibraries, onArm } from "./emulator.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

interface CompileOptions {
  flags?: string[];
  compiler?: string;
  /** The output's file name; by default that of the first source, without its extension. */
  name?: string;
}

const armFlags = [`-Wl,-L,${armLibraries}`, ...(process.env.QUEUESCOPE_TEST_CFLAGS?.split(" ") ?? [])];

/** Compiles sources (relative to the repository) once per content and flags, and returns the output's path. */
export function compile(sources: string | string[], { flags = [], compiler = "cc", name }: CompileOptions = {}) {
  if (onArm && compiler === "cc") [compiler, flags] = ["aarch64-linux-gnu-gcc", [...flags, ...armFlags]];
  const paths = [sources].flat().map((source) => resolve(root, source));
  const headers = [...new Set([...paths.map((path) => dirname(path)), join(root, "examples")])].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith(".h"))
      .map((file) => join(folder, file)),
  );
  const hash = createHash("sha256").update(JSON.stringify([compiler, flags]));
  for (const path of [...paths, ...headers]) hash.update(readFileSync(path));
  const output = join(root, "build", hash.digest("hex").slice(0, 16), name ?? parse(paths[0]).name);
  if (!existsSync(output)) {
    mkdirSync(dirname(output), { recursive: true });
    const partial = `${output}.${process.pid}`;
    execFileSync(compiler, ["-O2", "-g", "-Wall", "-pthread", ...paths, "-o", partial, ...flags]);
    renameSync(partial, output);
  }
  return output;
}

/** A program of test/programs, linked to the OpenCL loader. */
export const openclProgram = (name: string, flags: string[] = []) =>
  compile(`test/programs/${name}.c`, { flags: ["-lOpenCL", "-ldl", ...flags] });
