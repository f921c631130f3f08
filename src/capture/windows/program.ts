import { statSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { CaptureError } from "../capture-error.js";

/** Windows does not tell capitals from small letters in a variable's name. */
export const variableOf = (env: NodeJS.ProcessEnv, name: string) =>
  Object.entries(env).find(([other]) => other.toUpperCase() === name)?.[1];

function kindAt(path: string) {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** Finds a command as cmd.exe would, in the current folder first. It may leave out its extension. */
export function findProgram(name: string, env: NodeJS.ProcessEnv, cwd = "."): string {
  if (!name) throw new CaptureError("the program's name is empty", 127);
  const isBare = !/[\\/:]/.test(name);
  const folders = ["", ...(isBare ? (variableOf(env, "PATH") ?? "").replaceAll('"', "").split(delimiter) : [])];
  const extensions = [...(extname(name) ? [""] : []), ".com", ".exe", ".bat", ".cmd"];
  const candidates = folders.flatMap((folder) => extensions.map((extension) => resolve(cwd, folder, name + extension)));
  const path = candidates.find((candidate) => kindAt(candidate) === "file");
  if (path) return path;
  const kind = kindAt(resolve(cwd, name));
  if (kind === "file") return resolve(cwd, name);
  if (kind === "folder") throw new CaptureError(`${name}: is a directory, not a program`, 126);
  throw new CaptureError(`${name}: ${isBare ? "command not found" : "no such file or directory"}`, 127);
}

/** As the C runtime splits a command line: backslashes are special only before a quote. */
const quoteForProgram = (word: string) =>
  /^[^\s"]+$/.test(word) ? word : `"${word.replace(/(\\*)("|$)/g, (_, run, quote) => run + run + (quote && '\\"'))}"`;

function quoteForBatchFile(word: string) {
  if (/["%\r\n]/.test(word)) {
    throw new CaptureError(`a batch file cannot be given '${word}' safely, as cmd.exe acts on quotes, % and line ends`);
  }
  return /^[\w\\/.:+-]+$/.test(word) ? word : `"${word}"`;
}

/** What to start, and the one line from which it will take these arguments. */
export function commandLine(path: string, args: string[], env: NodeJS.ProcessEnv) {
  if (args.some((word) => word.includes("\0"))) throw new CaptureError("an argument holds a NUL character");
  if (!/\.(bat|cmd)$/i.test(path)) return { path, line: [path, ...args].map(quoteForProgram).join(" ") };
  const shell = `${variableOf(env, "SYSTEMROOT") ?? process.env.SystemRoot}\\System32\\cmd.exe`;
  return { path: shell, line: `cmd.exe /d /s /c "${[path, ...args].map(quoteForBatchFile).join(" ")}"` };
}

const startErrors: Record<number, string> = {
  5: "not executable (permission denied)",
  193: "not a program for this machine",
  216: "not a program for this machine",
  740: "it needs administrator rights, so run queuescope with them too",
};

export const startFailure = (name: string, error: number) =>
  new CaptureError(`${name}: ${startErrors[error] ?? `cannot be started (Windows error ${error})`}`, 126);
