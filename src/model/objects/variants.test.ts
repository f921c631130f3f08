import { expect, test } from "vitest";
import { splitOptions, Variants } from "./variants.js";

/** Each program is its source's name and then its options. */
function labelsOf(...programs: string[]) {
  const variants = new Variants();
  for (const [id, text] of programs.entries()) {
    const [source, ...settings] = splitOptions(text);
    variants.add("work", { id: String(id), sourceHash: source, options: "", settings, sources: [source], inputs: [] });
  }
  return programs.map((_, id) => variants.labelOf("work", String(id)));
}

test("a label has only what differs", () => {
  expect(labelsOf("a -w -DN=1")).toEqual([null]);
  expect(labelsOf("a -w -D N=1", "a -DN=2 -w", "a -w")).toEqual(["-DN=1", "-DN=2", "default"]);
  expect(labelsOf("a -DN=1", "b -DN=1", "b -DN=2")).toEqual(["-DN=1 source 1", "-DN=1 source 2", "-DN=2"]);
  expect(labelsOf("a -DX -DY", "a -DY -DX")).toEqual(["build 1", "build 2"]);
});

test("a long label leaves out settings that follow from earlier ones", () => {
  const typed = (type: string) =>
    ["src", "dst", "work", "scale", "convert"].map((name) => `-D${name}T=${type}`).join(" ");
  expect(labelsOf(`a -DADD ${typed("uchar")}`, `a -DADD ${typed("float")}`, `a -DSUB ${typed("float")}`)).toEqual([
    "-DADD -DsrcT=uchar",
    "-DADD -DsrcT=float",
    "-DSUB -DsrcT=float",
  ]);
});
