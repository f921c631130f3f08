// Writes a captured program's files. Headers go under files/, at their absolute paths, so that the compiler finds them
// there by the same rules as it did in the program.
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative as relativePath, resolve } from "node:path";
import type { Program, Unit } from "../launch.js";
import { includeFolders } from "../program.js";
import { Fields } from "./fields.js";

const endings = { source: "cl", il: "spv", binary: "bin" };
const mirror = "files";

export function savePrivate(folder: string, file: string, bytes: Uint8Array | string): string {
  mkdirSync(dirname(join(folder, file)), { recursive: true, mode: 0o700 });
  writeFileSync(join(folder, file), bytes, { mode: 0o600 });
  return file;
}

const absoluteInclude = /(#[ \t]*include[ \t]*["<])\/+/g;

/** The name of a .cl file with this very text, in one of these folders or one level down. */
function ownFileName(code: Buffer, folders: string[]): string | undefined {
  const within = (folder: string) => {
    try {
      return readdirSync(folder, { withFileTypes: true }).map((entry) => ({ entry, path: join(folder, entry.name) }));
    } catch {
      return [];
    }
  };
  const near = folders.flatMap(within);
  const below = near
    .filter(({ entry }) => entry.isDirectory())
    .slice(0, 50)
    .flatMap(({ path }) => within(path));
  const holdsCode = (path: string) => {
    try {
      return statSync(path).size === code.length && readFileSync(path).equals(code);
    } catch {
      return false;
    }
  };
  return [...near, ...below].find(({ path }) => path.endsWith(".cl") && holdsCode(path))?.entry.name;
}

function saveUnit(folder: string, fields: Fields, stem: string): Unit {
  const [{ name, bytes: code }] = fields.list;
  const kind = name as Unit["kind"];
  const options = fields.text("options") ?? "";
  const absolute = (path: string) => resolve(fields.text("folder") ?? "/", path);
  const mirrored = (path: string) => join(mirror, absolute(path));
  const headers = fields.groups("header", "embedded").map(({ list: [path, text] }) => {
    const place =
      path.name === "header" ? mirrored(`${path.bytes}`) : join(`${stem}-headers`, resolve(`/${path.bytes}`));
    return { place, text: text.bytes.toString("latin1") };
  });
  const hasAbsolute = [code.toString("latin1"), ...headers.map(({ text }) => text)].join().match(absoluteInclude);
  const relative = (text: string) => Buffer.from(text.replace(absoluteInclude, "$1"), "latin1");
  for (const { place, text } of headers) savePrivate(folder, place, relative(text));
  const searched = [
    ...(fields.bytes("embedded") ? [`${stem}-headers`] : []),
    ...[...includeFolders(options), "."].map(mirrored),
    ...(hasAbsolute ? [mirror] : []),
  ];
  const includes = (headers.length > 0 ? [...new Set(searched)] : []).map((path, index) => {
    mkdirSync(join(folder, path), { recursive: true, mode: 0o700 });
    if (!/[\s"'\\]/.test(path)) return path;
    // Not every driver understands quotes in its options.
    const link = join(mirror, `${stem}-${index}`);
    symlinkSync(relativePath(mirror, path), join(folder, link));
    return link;
  });
  const ownName = stem === "kernel" && ownFileName(code, [".", ...includeFolders(options)].map(absolute));
  const constants = Fields.parse(fields.bytes("constants") ?? Buffer.of()).list;
  return {
    ...{ kind, options, includes },
    file: savePrivate(
      folder,
      ownName || `${stem}.${endings[kind]}`,
      headers.length > 0 ? relative(code.toString("latin1")) : code,
    ),
    constants: constants.map(({ name, bytes }) => ({ id: Number(name), hex: bytes.toString("hex") })),
  };
}

export function saveProgram(folder: string, fields: Fields): Program {
  const identity = fields.text("identity") ?? null;
  const binary = fields.bytes("deviceBinary");
  if (binary) {
    const file = savePrivate(folder, "kernel.bin", binary);
    return { identity, units: [{ kind: "binary", file, options: "", includes: [], constants: [] }], linkOptions: null };
  }
  const groups = fields.groups(...Object.keys(endings));
  const units = groups.map((unit, index) => saveUnit(folder, unit, groups.length > 1 ? `unit-${index + 1}` : "kernel"));
  return { identity, units, linkOptions: fields.text("link") ?? null };
}
