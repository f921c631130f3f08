import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Context, createContext, runInContext } from "node:vm";

interface Demangler {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(bytes: number, alignment: number): number;
  __wbindgen_free(address: number, bytes: number, alignment: number): void;
  demangle_any(address: number, bytes: number): [address: number, bytes: number];
}

// Substitutions let a name of 300 bytes expand to gigabytes.
const demangleLimitMs = 1000;
const longestDemangled = 65_536;

const load = createRequire(import.meta.url);

let sandbox: Context | undefined;
const demangled = new Map<string, string>();

// The package's own entry point needs a bundler.
function loadDemangler() {
  const wasm = readFileSync(load.resolve("gecko-profiler-demangle/index_bg.wasm"));
  const imports = { "./index_bg.js": { __wbindgen_init_externref_table() {} } };
  return new WebAssembly.Instance(new WebAssembly.Module(wasm), imports).exports as unknown as Demangler;
}

function callDemangler({ memory, __wbindgen_malloc, __wbindgen_free, demangle_any }: Demangler, name: string) {
  const input = __wbindgen_malloc(name.length, 1);
  Buffer.from(memory.buffer).write(name, input, "latin1");
  const [output, bytes] = demangle_any(input, name.length);
  const text = bytes > longestDemangled ? name : Buffer.from(memory.buffer, output, bytes).toString();
  __wbindgen_free(output, bytes, 1);
  return text;
}

function demangleWithinLimit(name: string) {
  // A context is the one way to put a time limit on synchronous code.
  sandbox ??= createContext({ callDemangler, demangler: loadDemangler() });
  sandbox.name = name;
  try {
    const text: string = runInContext("callDemangler(demangler, name)", sandbox, { timeout: demangleLimitMs });
    // A name that does not parse comes back without its underscore.
    return text === name.slice(1) ? name : text.replace(/^typeinfo name for /, "");
  } catch {
    sandbox = undefined; // The demangler was stopped halfway, so its heap cannot be trusted.
    return name;
  }
}

/** The C++ name behind a mangled one (`_Z…`, or SYCL's `_ZTS…`). Any other name comes back as it is. */
export function demangle(name: string): string {
  if (!/^_Z[\w$.]+$/.test(name)) return name;
  const text = demangled.get(name) ?? demangleWithinLimit(name);
  demangled.set(name, text);
  return text;
}

/** Replaces with an ellipsis whatever lies inside more than `depth` pairs of brackets. */
function foldBrackets(text: string, [open, close]: string, depth: number) {
  let level = 0;
  let folded = "";
  for (const token of text.match(/operator(?:<=>|<<=?|>>=?|[<>]=?|->\*?|\(\))|\(\)|./gsu) ?? []) {
    if (token === close && level > 0) level--;
    if (level <= depth) folded += token;
    if (token === open && level++ === depth) folded += "…";
  }
  return level === 0 ? folded : text;
}

/** Each step gives up a little more, starting with what says least about which kernel this is. */
const foldingSteps: ((text: string) => string)[] = [
  (text) => text.replace(/\b(?:cl::)?(?:sycl|std)::(?:(?:_V1|__1|__cxx11|detail)::)*|\(anonymous namespace\)::/g, ""),
  (text) => foldBrackets(text, "()", 0).replace(/::operator\(\)\(…?\)(?: const)?|(?<=\{lambda)\(…?\)/g, ""),
  (text) => text.replace(/^(?:RoundedRangeKernel<item<\d, \w+>, \d, |__pf_kernel_wrapper<)(.*?) ?>$/, "$1 (rounded)"),
  (text) => text.replace(/\(…?\)$/, ""),
  (text) => foldBrackets(text, "<>", 2),
  (text) => foldBrackets(text, "<>", 1),
  (text) => text.replace(/\b(?:\w+::)+(?=\w)/g, ""),
];

/** Keeps both ends, as generated names tend to differ in their last characters. */
export function cutMiddle(text: string, width: number): string {
  const characters = [...text];
  if (characters.length <= width) return text;
  const tail = Math.floor((Math.max(width, 1) - 1) / 2);
  const head = Math.max(width, 1) - 1 - tail;
  return [...characters.slice(0, head), "…", ...characters.slice(characters.length - tail)].join("");
}

/** The forms of each name that have been needed so far, longest first. A table tries many widths. */
const foldings = new Map<string, string[]>();

/** The demangled name, folded to at most `width` characters. */
export function shortName(name: string, width: number): string {
  if (demangle(name) === name) return cutMiddle(name, width);
  const forms = foldings.get(name) ?? [demangle(name)];
  foldings.set(name, forms);
  let step = 0;
  for (; forms[step].length > width && step < foldingSteps.length; step++) {
    forms[step + 1] ??= foldingSteps[step](forms[step]);
  }
  // Template arguments give way before the template's own name does.
  const kept = forms[step].indexOf("<") + 1;
  if (kept >= width) return cutMiddle(forms[step], width);
  return forms[step].slice(0, kept) + cutMiddle(forms[step].slice(kept), width - kept);
}

const tagDigits = 4;

function tagOf(name: string, attempt: number) {
  // Loaded late, as few reports need it.
  const { createHash }: typeof import("node:crypto") = load("node:crypto");
  const hash = createHash("sha256").update(`${attempt} ${name}`).digest("hex");
  return ` #${hash.slice(0, tagDigits + attempt)}`;
}

/**
 * Shortens names that are shown together. Different names that would read the same get a tag made from the whole
 * name, so that a kernel has the same tag in every table and every run.
 */
export function distinctShortNames(names: string[], width: number, shorten = shortName): string[] {
  const short = new Map([...new Set(names)].map((name) => [name, shorten(name, width)]));
  const uses = new Map<string, number>();
  for (const text of short.values()) uses.set(text, (uses.get(text) ?? 0) + 1);
  for (const [name, untagged] of short) {
    if (uses.get(untagged) === 1) continue;
    let text = untagged;
    for (let attempt = 0; uses.has(text); attempt++) {
      const tag = tagOf(name, attempt);
      text = shorten(name, width - tag.length) + tag;
    }
    uses.set(text, 1);
    short.set(name, text);
  }
  return names.map((name) => short.get(name) ?? name);
}
