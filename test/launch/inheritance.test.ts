import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { background } from "../support/background.js";
import { compile } from "../support/compile.js";
import { root, scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";

const probe = compile("test/programs/inheritance.c");
const library = join(root, "dist/native/x86-64/libqueuescope.so");
const preloaded = join(root, "dist/native/x86-64/$PLATFORM/libqueuescope.so");
const tracingVariable =
  /^variable (QUEUESCOPE_DIR|QUEUESCOPE_OWNER|QUEUESCOPE_MAX_BYTES|LD_PRELOAD|OPENCL_LAYERS|ASAN_OPTIONS|_)=/;

/** Runs a line of shell twice, with "$@" empty and with it holding queuescope, and checks that nothing differs. */
function sameBareAndTraced(line: string, tracer = [cli]) {
  const [bare, traced] = [[], tracer].map((prefix) => {
    const { stdout, status, stderr } = run(["bash", "-c", `cd "$SCRATCH" && ${line}`, "bash", ...prefix], {
      env: { PROBE: probe, SCRATCH: scratchFolder(), PATH: `${dirname(probe)}:${process.env.PATH}` },
    });
    expect(status, stderr).toBe(0);
    return stdout.split("\n").filter((fact) => !tracingVariable.test(fact) && !/^variable (SCRATCH|PWD)=/.test(fact));
  });
  expect(traced).toEqual(bare);
  return traced;
}

const oddArguments = String.raw`show '' $'\xff\xfe' é 'a b' -o --help -- --summary '$HOME' $'\n' ''`;

test("arguments arrive byte for byte, and argv[0] as it was typed", () => {
  const facts = sameBareAndTraced(`"$@" inheritance ${oddArguments}`);
  expect(facts.slice(0, 4)).toEqual(["argument inheritance", "argument show", "argument ", "argument \\xff\\xfe"]);
});

test("arguments also arrive when Node is given the command's file", () => {
  sameBareAndTraced(`"$@" inheritance ${oddArguments} | grep -a ^argument`, [process.execPath, cli]);
});

test("the environment keeps its bytes and its order, also where bash or Node has ideas of its own", () => {
  const variables = String.raw`Z=1 PS1=prompt $'BYTES=\xc3' SHLVL=7 OLDPWD=/missing a.b=dot IFS=x EMPTY= $'LINES=a\nb'
    LANG=C.UTF-8 SHELLOPTS=errexit:xtrace BASH_ENV=/missing 'BASH_FUNC_exec%%=() { false; }' entry=e self=s`;
  const facts = sameBareAndTraced(`env -i PATH="$PATH" ${variables.replace("\n", "")} "$@" "$PROBE" show`);
  expect(facts).toEqual(expect.arrayContaining(["variable BYTES=\\xc3", "variable SHLVL=7", "variable a.b=dot"]));
});

test("descriptors, their flags, limits and signal settings are handed on", () => {
  const facts = sameBareAndTraced(`"$PROBE" give "$@" "$PROBE" show`);
  expect(facts).toEqual(expect.arrayContaining(["ignored 3", "ignored 13", "ignored 64", "blocked 15", "umask 27"]));
  expect(facts.filter((fact) => fact.endsWith("non-blocking"))).toHaveLength(3);
  expect(facts.join()).toMatch(/descriptor 9 .*descriptor 255 .*descriptor 499 .*limit 7 500 /);
});

test("with nothing unusual given, nothing is ignored, blocked or made non-blocking, then or afterwards", () => {
  const facts = sameBareAndTraced(`"$@" sh -c 'sleep 0.3; exec "$PROBE" show' | grep -av ^variable; "$PROBE" show`);
  expect(facts.filter((fact) => /^(ignored|blocked) |non-blocking/.test(fact))).toEqual([]);
});

test("closed standard descriptors stay closed", () => {
  const facts = sameBareAndTraced(`"$@" "$PROBE" show <&- 2>&-`);
  expect(facts.join()).not.toMatch(/descriptor [02] /);
  sameBareAndTraced(`"$@" sh -c 'test ! -e /proc/$$/fd/1' >&-`);
});

test("the program has the terminal, and the modes that it sets outlive queuescope", () => {
  const inTerminal = `/usr/bin/python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])'`;
  const session = `"$@" sh -c "test -t 0 -a -t 1 -a -t 2 && stty -echo </dev/tty"; stty -a`;
  const facts = sameBareAndTraced(`${inTerminal} sh -c '${session}' sh "$@" </dev/null | grep -aow -e -echo`);
  expect(facts[0]).toBe("-echo");
});

test("stdin is the program's alone, and what it leaves unread stays there", () => {
  const facts = sameBareAndTraced(`printf 'a\\nb\\n' | { "$@" sh -c 'read line; echo got $line'; cat; }`);
  expect(facts).toEqual(["got a", "b", ""]);
});

test("a reader sees the end of a pipe as soon as the program closes it", async () => {
  const script = `{ "$@" sh -c 'exec >&- 7>&-; read line' 7>&1 | { cat; echo closed; }; }`;
  const running = background(["sh", "-c", script, "sh", cli], { cwd: scratchFolder() });
  expect(await running.nextLine()).toBe("closed");
  running.stdin.end("\n");
  await running.ended;
});

const variablesUnder = (args: string[], env: Record<string, string>) =>
  Object.fromEntries(
    queuescope([...args, "--", "env"], { env, cwd: scratchFolder() })
      .stdout.split("\n")
      .map((line) => [line.split("=")[0], line.slice(line.indexOf("=") + 1)]),
  );

test("the library joins the user's own lists", () => {
  const env = { LD_PRELOAD: "libm.so.6 libdl.so.2", OPENCL_LAYERS: "/my layer.so", ASAN_OPTIONS: "detect_leaks=0" };
  expect(variablesUnder(["--max-size", "2 GiB", "--summary", "--unroll-command-buffers"], env)).toMatchObject({
    LD_PRELOAD: `libm.so.6:libdl.so.2:${preloaded}`,
    OPENCL_LAYERS: `/my layer.so:${library}`,
    ASAN_OPTIONS: "verify_asan_link_order=0:detect_leaks=0",
    QUEUESCOPE_MAX_BYTES: "2147483648",
    QUEUESCOPE_SUMMARY: "1",
    QUEUESCOPE_UNROLL: "1",
  });
});

test("an outer queuescope's library and settings do not reach the inner program", () => {
  const outerFolder = join(scratchFolder(), "other install");
  mkdirSync(outerFolder);
  const outerLibrary = join(outerFolder, "libqueuescope.so");
  run(["cp", library, outerLibrary]);
  const inner = ["--api-only", "--max-size", "5M", "env", "-u", "QUEUESCOPE_LIBRARY", cli, "-o", "inner"];
  const variables = variablesUnder(inner, { QUEUESCOPE_LIBRARY: outerLibrary, XDG_CACHE_HOME: scratchFolder() });
  expect(variables).toMatchObject({
    LD_PRELOAD: preloaded,
    OPENCL_LAYERS: library,
    ASAN_OPTIONS: "verify_asan_link_order=0",
    QUEUESCOPE_MAX_BYTES: "4000000000",
    QUEUESCOPE_DIR: expect.stringMatching(/^\/.*\/inner$/),
  });
  expect(Object.keys(variables).filter((name) => /^QUEUESCOPE_(API_ONLY|INHERITED)/.test(name))).toEqual([]);
});

test.each(["a space", "a:colon", "$LIB"])("a library in a folder named '%s' is preloaded", (name) => {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder);
  run(["cp", library, folder]);
  // The first choice of cache has the same fault, as when the home folder's name has a space.
  const env = { QUEUESCOPE_LIBRARY: join(folder, "libqueuescope.so"), XDG_CACHE_HOME: folder, TMPDIR: scratchFolder() };
  expect(queuescope(["cat", "/proc/self/maps"], { env, cwd: folder }).stdout).toContain(env.QUEUESCOPE_LIBRARY);
});

test("a script with no #! line runs in the shell", () => {
  const script = join(scratchFolder(), "job");
  writeFileSync(script, 'echo "$0" "$1"\n', { mode: 0o755 });
  expect(sameBareAndTraced(`"$@" ${script} word`)[0]).toBe(`${script} word`);
});
