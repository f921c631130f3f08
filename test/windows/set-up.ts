// Starts the one Wine server, and installs the packed tarball with npm under Windows' Node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { installed, node, npmPrefix, onDriveZ, root, wine, wineEnv, wineServer } from "./places.js";

const work = dirname(npmPrefix);
const log = join(work, "set-up.log");

// Wine's services inherit the output of whatever starts them, so a pipe would never end.
async function run(program: string, ...args: string[]) {
  const output = openSync(log, "a");
  // The variables of `npm run` hold paths of this system.
  const env = Object.fromEntries(
    Object.entries({ ...process.env, ...wineEnv }).filter(([name]) => !/^npm_/.test(name)),
  );
  const child = spawn(program, args, {
    cwd: work,
    env: program === wine ? env : { ...process.env, ...wineEnv },
    stdio: ["ignore", output, output],
  });
  const [status] = await once(child, "exit");
  closeSync(output);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${readFileSync(log, "utf8")}`);
}

async function startWine() {
  mkdirSync(wineEnv.WINEPREFIX, { recursive: true });
  // It leaves by itself a minute after the last program, should the tests be killed.
  await run(wineServer, "-p60").catch(() => "one is running already");
  await run(wine, "reg", "add", "HKCU\\Software\\Wine", "/v", "Version", "/d", "win10", "/f");
}

/** The dependencies are linked afterwards, which spares downloading them. The files keep their order, which counts. */
async function packWithoutDependencies() {
  await run("sh", "-c", 'npm pack --pack-destination . "$0" && tar -xvzf queuescope-*.tgz >files', root);
  const manifest = join(work, "package/package.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), dependencies: {} }));
  await run("tar", "-cf", "alone.tar", "--files-from", "files");
}

export default async function setUp() {
  rmSync(work, { recursive: true, force: true });
  mkdirSync(npmPrefix, { recursive: true });
  await Promise.all([startWine(), packWithoutDependencies()]);
  const npm = realpathSync(process.env.npm_execpath ?? join(process.execPath, "../npm"));
  const options = ["--global", "--prefix", onDriveZ(npmPrefix), "--cache", "cache", "--offline", "--no-audit"];
  await run(wine, node, onDriveZ(npm), "install", "--ignore-scripts", ...options, "./alone.tar");
  symlinkSync(join(root, "node_modules"), join(installed, "node_modules"));
  return () => run(wineServer, "-k");
}
