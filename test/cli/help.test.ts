// What the help, the advice on other profilers' options and the manual tell users to type must exist.
import { describe, expect, test } from "vitest";
import { peerFlags } from "../../src/cli/peer-flags.js";
import { createProgram } from "../../src/cli/program.js";
import { docPage, manualPages } from "../support/doc-examples.js";

let printed = "";
const program = createProgram((root) => root.configureOutput({ writeOut: (text) => (printed += text) }));
const commandNamed = (name) => program.commands.find((command) => command.name() === name);

/** The options in a line that starts with `queuescope`, which its command lacks. Those after `./program` are not ours. */
function unknownFlags(line: string) {
  const [, ...words] = line.split(/ \.\/| -- | {2}|[|;)]/)[0].split(" ");
  const outer = commandNamed(words[0]) ?? commandNamed("run");
  const known = (outer.commands.find((inner) => inner.name() === words[1]) ?? outer).options.flatMap(
    ({ short, long }) => [short, long],
  );
  return words.filter((word) => /^--?[a-z]/.test(word) && !known.includes(word));
}

test("the check sees a wrong option", () => {
  expect(unknownFlags("queuescope report trace --all --stacks")).toEqual(["--stacks"]);
  expect(unknownFlags("queuescope --stacks --follow ./app --size 1")).toEqual(["--follow"]);
});

test.each([program, ...program.commands].map((command) => [command.name(), command] as const))(
  "the help of %s has examples of it, whose options exist",
  (name, command) => {
    printed = "";
    command.outputHelp();
    const examples = printed.split(/^Examples?:$/m)[1]?.match(/queuescope [^'\n].*/g) ?? [];
    expect(examples.filter((line) => line.split(/[ )]/).includes(name))).not.toEqual([]);
    expect(examples.flatMap(unknownFlags)).toEqual([]);
  },
);

test("the options in the manual's command lines exist", () => {
  const text = manualPages.map((page) => docPage(`../${page}`)).join("\n");
  const inBlocks = text
    .match(/^```(sh|console)$.*?^```$/gms)
    .flatMap((block) => block.match(/^(\$ )?queuescope [^:\n]+$/gm) ?? []);
  const lines = [...inBlocks, ...text.match(/(?<=`)queuescope [^`\n]+(?=`)/g)].map((line) => line.replace("$ ", ""));
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.flatMap(unknownFlags)).toEqual([]);
});

describe("other profilers' options", () => {
  test("each option that gets advice is in the reference, and is not one of run's", () => {
    const flags = [...peerFlags.keys()];
    const page = docPage("reference/commands.md");
    expect(flags.filter((flag) => !page.includes(`\`${flag}\``))).toEqual([]);
    expect(unknownFlags(`queuescope ${flags.join(" ")}`)).toEqual(flags);
  });

  test("the advice names options that exist", () => {
    const lines = [...peerFlags.values()].flatMap((advice) => {
      const [forRun, ...quoted] = advice.split("'");
      return [`queuescope ${forRun.replaceAll(",", "")}`, ...quoted];
    });
    expect(lines.flatMap(unknownFlags)).toEqual([]);
  });
});
