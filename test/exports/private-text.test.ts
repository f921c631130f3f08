// What people share holds no build option, build log or folder name.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { lossWithoutFolders, withoutFolders } from "../../src/output/private-text.js";
import { openclProgram } from "../support/compile.js";
import { traced } from "../support/limits.js";
import { scratchFolder } from "../support/paths.js";
import { queuescope } from "../support/run.js";
import { pocl } from "../support/runtimes.js";

/** With what is compressed in it. */
function wholeText(page: string) {
  const packed = [...page.matchAll(/octet-stream" id="\w+">([^<]*)</g)];
  expect(packed).toHaveLength(2);
  return page + packed.map(([, data]) => gunzipSync(Buffer.from(data, "base64"))).join("");
}

test("only --include-private, and the text report, show private text", async () => {
  const cwd = scratchFolder();
  const [program, folder] = [join(cwd, "my SECRET, dir/app"), "SECRET trace"];
  cpSync(openclProgram("private-text"), program);
  cpSync((await traced([program], { env: pocl.env, stacks: true, savePrograms: true })).folder, join(cwd, folder), {
    recursive: true,
  });
  writeFileSync(join(cwd, folder, "damaged.run"), "?");
  const output = (command: string, ...flags: string[]) => queuescope([command, folder, ...flags], { cwd });

  const whole = output("export", "-f", "html", "--include-private");
  for (const text of ["-DW=SECRET", "-DPASSWORD=SECRET", "SECRET_IN_SOURCE", "/srv/SECRET", "a SECRET/", folder])
    expect(wholeText(whole.stdout).includes(text), text).toBe(true);
  expect(whole.stderr).toContain("It also holds build options");
  expect(output("report").stdout).toContain("SECRET_IN_SOURCE");

  const shared = output("export", "-f", "html");
  expect(wholeText(shared.stdout).match(/.{0,60}SECRET.{0,20}/g)).toBeNull();
  for (const text of ["Failed build", "twin.c:1", "load …/input.bin", "damaged.run", "no build options"])
    expect(wholeText(shared.stdout).includes(text), text).toBe(true);
  expect(shared.stderr).toContain("--include-private puts them in");

  const markdown = output("report", "-f", "markdown").stdout;
  expect([markdown.includes("See build.c:3"), markdown.includes("SECRET")]).toEqual([true, false]);

  // A program that is gone is named among the losses.
  rmSync(program);
  output("export", "-o", "page.html");
  const chrome = output("export", "-f", "chrome").stdout;
  for (const text of [
    wholeText(readFileSync(join(cwd, "page.html"), "utf8")),
    output("report", "-f", "markdown", "--all").stdout,
    // The program's own names for its ranges stay whole in a timeline.
    chrome.replace("load /srv/SECRET", ""),
  ]) {
    expect(text).toContain("…/app");
    expect(text.match(/.{0,60}SECRET.{0,20}/g)).toBeNull();
  }
});

test.for([
  ["read ~/a/b.bin and ../c/d", "read …/b.bin and …/d"],
  ["C:\\Users\\me\\app.exe", "…/app.exe"],
  ["run<(lambda at my src/solve.cpp:12:3)>", "run<(lambda at …/solve.cpp:12:3)>"],
  ["solve/step/halo at 2 GB/s, </b></i>", "solve/step/halo at 2 GB/s, </b></i>"],
])("%s is shared as %s", ([text, shared]) => expect(withoutFolders(text)).toBe(shared));

test("a loss keeps the name of each file in its list", () => {
  const loss = { reason: "missing-binary", count: 2, message: "Gone, or unread: /a, b: c/libx.so, /d e/app." };
  expect(lossWithoutFolders(loss).message).toBe("Gone, or unread: …/libx.so, …/app.");
});
