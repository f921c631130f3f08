import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./paths.js";

/** Unpacks the files of a stored trace of test/fixtures straight into a folder. */
export function unpackFixture(name: string, folder: string) {
  execFileSync("tar", ["-xzf", join(root, "test/fixtures", `${name}.tar.gz`), "--transform=s,.*/,,", "-C", folder]);
  return folder;
}
