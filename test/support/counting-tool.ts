import { compile } from "./compile.js";

export const countingTool = (...flags: string[]) =>
  compile("test/programs/counting-tool.c", { flags: ["-shared", "-fPIC", "-ldl", ...flags], name: "libcounting.so" });

export const countsIn = (stderr: string) =>
  Object.fromEntries([...stderr.matchAll(/^counted (\w+) (\d+)$/gm)].map(([, name, count]) => [name, Number(count)]));
