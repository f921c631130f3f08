import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { constants as osConstants } from "node:os";
import { type Bytes, toBuffer, toBytes, toText } from "./bytes.js";
import { CaptureError } from "./capture-error.js";
import { errorCode, systemReason } from "./system-error.js";

export interface Program {
  name: string;
  /** What to execute: the shell, for a script with no #! line. */
  path: Bytes;
  arguments: Bytes[];
  /** The file's first bytes; empty if it may be executed but not read. */
  head: Buffer;
}

const headBytes = 4096;

/** Why the file cannot be executed, if so. */
function obstacle(name: string, file: Buffer) {
  try {
    if (statSync(file).isDirectory()) return new CaptureError(`${name}: is a directory, not a program`, 126);
    accessSync(file, constants.X_OK);
  } catch (error) {
    if (errorCode(error) === "EACCES") return new CaptureError(`${name}: not executable (permission denied)`, 126);
    return new CaptureError(`${name}: ${systemReason(error)}`, errorCode(error) === "ENOENT" ? 127 : 126);
  }
}

function readHead(file: Buffer) {
  if (!statSync(file).isFile()) return Buffer.alloc(0);
  try {
    const descriptor = openSync(file, "r");
    const head = Buffer.alloc(headBytes);
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return head.subarray(0, length);
  } catch {
    return Buffer.alloc(0);
  }
}

/** Finds a command as a shell would. */
export function findProgram(command: Bytes[], searchPath: Bytes = "/usr/local/bin:/usr/bin:/bin", cwd = "."): Program {
  const [word, ...rest] = command;
  if (!word) throw new CaptureError("the program's name is empty", 127);
  const name = toText(word);
  const fileAt = (path: Bytes) => toBuffer(path.startsWith("/") ? path : `${toBytes(cwd)}/${path}`);

  let path = word;
  if (!word.includes("/")) {
    const candidates = searchPath.split(":").map((folder) => `${folder || "."}/${word}`);
    const isFile = (candidate: Bytes) => {
      try {
        return statSync(fileAt(candidate)).isFile();
      } catch {
        return false;
      }
    };
    const files = candidates.filter(isFile);
    path = files.find((file) => !obstacle(name, fileAt(file))) ?? files[0];
    const hint = isFile(word) ? `; for the file in this folder, write ./${name}` : "";
    if (!path) throw new CaptureError(`${name}: command not found${hint}`, 127);
  }
  const problem = obstacle(name, fileAt(path));
  if (problem) throw problem;

  const head = readHead(fileAt(path));
  const firstLine = head.toString("latin1").split("\n", 1)[0];
  const isBareScript = head.length > 0 && !firstLine.startsWith("#!") && !firstLine.includes("\0");
  if (isBareScript) return { name, path: "/bin/sh", arguments: ["sh", path, ...rest], head };
  return { name, path, arguments: command, head };
}

/** Explains an `execve` that failed although the file was there. */
export function startFailure({ name, head }: Program, errno: number) {
  const interpreter = /^#![ \t]*([^ \t\n]+)/.exec(head.toString())?.[1];
  let reason = systemReason({ errno: -errno, message: `error ${errno}` });
  if (errno === osConstants.errno.ENOEXEC) reason = "not a program for this machine (exec format error)";
  else if (interpreter) reason = `bad interpreter ${JSON.stringify(interpreter)}: ${reason}`;
  else if (errno === osConstants.errno.ENOENT) reason = "the dynamic loader that it asks for is missing";
  return new CaptureError(`${name}: ${reason}`, 126);
}
