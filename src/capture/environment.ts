import { basename } from "node:path";
import { type Bytes, toBytes } from "./bytes.js";
import { CaptureError } from "./capture-error.js";
import { preloadEntry } from "./preload-path.js";
import { type SteeringSettings, steeringVariables } from "./steering.js";

export interface CaptureSettings extends SteeringSettings {
  /** The most that one process may write; past it only totals are kept. At least 1 MB; 4 GB by default. */
  maxBytes?: number;
  /** Record the call stacks of enqueues, waits, builds and allocations. Not with `summary`. */
  stacks?: boolean;
  /** Keep only totals, at constant size. */
  summary?: boolean;
  /** Record calls but no device commands. */
  apiOnly?: boolean;
  /** Issue a command buffer's commands singly, to time each. */
  unrollCommandBuffers?: boolean;
  /** Record each call's arguments and outputs. Not with `summary`. */
  args?: boolean;
  /** Keep programs' source, SPIR-V and device binaries beside the trace. */
  savePrograms?: boolean;
  /** Hash what is uploaded, to find data that is sent again unchanged. Not with `summary` or `apiOnly`. */
  hashTransfers?: boolean;
  /** Time about one in this many launches of each short kernel, and estimate the rest. Not with `summary` or `apiOnly`. */
  sample?: number;
  /** @internal What native/opencl/launches-linux is to do. */
  hooks?: { QUEUESCOPE_CAPTURE: string } | { QUEUESCOPE_APPLY: string };
}

/** Where a run's processes write. */
export interface Destination {
  folder: string;
  /** A file in the folder. Once it is gone, the folder may be another run's, and they write no more. */
  owner?: string;
}

export const minimumMaxBytes = 1e6;
export const largestSample = 10_000;
const defaultMaxBytes = 4e9;

/** Options that come later win, so the user's own stay in force. Without this one ASan refuses any preload. */
const asanOption = "verify_asan_link_order=0";
const libraryLists = (library: string, preloaded = preloadEntry(library)) => [
  { name: "LD_PRELOAD", separator: /[: ]/, ours: preloaded },
  { name: "OPENCL_LAYERS", separator: /:/, ours: library },
];

/** Undefined marks a variable that must not be set: an outer queuescope may have left it. */
export function ownVariables({ folder, owner }: Destination, settings: CaptureSettings) {
  const { maxBytes = defaultMaxBytes } = settings;
  if (!Number.isSafeInteger(maxBytes) || maxBytes < minimumMaxBytes) {
    throw new CaptureError(`the size limit must be a whole number of bytes, at least 1 MB, and not ${maxBytes}`);
  }
  const { stacks, args, hashTransfers } = settings;
  const detail = (stacks && "stacks") || (args && "arguments") || (hashTransfers && "hashes of transfers");
  if (detail && settings.summary) throw new CaptureError(`${detail} need the timeline, which a summary leaves out`);
  if (hashTransfers && settings.apiOnly) throw new CaptureError("hashes of transfers need the device's commands");
  const { sample = 1 } = settings;
  if (!Number.isInteger(sample) || sample < 1 || sample > largestSample) {
    throw new CaptureError(
      `one launch in 1 to ${largestSample} can be sampled, and not one in ${JSON.stringify(sample)}`,
    );
  }
  if (sample > 1 && (settings.summary || settings.apiOnly))
    throw new CaptureError("sampling needs the timeline of the device's commands");
  const flag = (on?: boolean) => (on ? "1" : undefined);
  return Object.entries({
    QUEUESCOPE_DIR: folder,
    QUEUESCOPE_OWNER: owner,
    QUEUESCOPE_MAX_BYTES: String(maxBytes),
    QUEUESCOPE_STACKS: flag(settings.stacks),
    QUEUESCOPE_SUMMARY: flag(settings.summary),
    QUEUESCOPE_API_ONLY: flag(settings.apiOnly),
    QUEUESCOPE_UNROLL: flag(settings.unrollCommandBuffers),
    QUEUESCOPE_ARGS: flag(settings.args),
    QUEUESCOPE_SAVE_PROGRAMS: flag(settings.savePrograms),
    QUEUESCOPE_HASH_TRANSFERS: flag(settings.hashTransfers),
    QUEUESCOPE_SAMPLE: settings.sample?.toString(),
    ...steeringVariables(settings),
    QUEUESCOPE_CAPTURE: undefined,
    QUEUESCOPE_APPLY: undefined,
    // These libraries would load a binary from their own cache, or add a random line to the source.
    ...(settings.hooks && { ...settings.hooks, OPENCV_OPENCL_CACHE_ENABLE: "0", PYOPENCL_NO_CACHE: "1" }),
  });
}

export const toEntries = (env: NodeJS.ProcessEnv): Bytes[] =>
  Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : toBytes(`${name}=${value}`)));

export const variableIn = (entries: Bytes[], name: string) =>
  entries.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);

/** Takes and gives NAME=value entries. Those that tracing does not need stay as they are, in their order. */
export function tracingEnvironment(entries: Bytes[], library: string, to: Destination, settings: CaptureSettings) {
  const changes = new Map(ownVariables(to, settings).map(([name, value]) => [name, value && toBytes(value)]));
  for (const { name, separator, ours } of libraryLists(toBytes(library))) {
    const others = (variableIn(entries, name) ?? "")
      .split(separator)
      .filter((path) => path && !/^libqueuescope.*\.so$/.test(basename(path)));
    changes.set(name, [...others, ours].join(":"));
  }
  const asan = variableIn(entries, "ASAN_OPTIONS");
  changes.set("ASAN_OPTIONS", asan?.startsWith(asanOption) ? asan : [asanOption, asan].filter(Boolean).join(":"));
  return [
    ...entries.filter((entry) => !changes.has(entry.split("=", 1)[0])),
    ...[...changes].flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
  ];
}

/** Stands for a variable of the shell in a path that `tracingScript` is given. No real path holds a NUL. */
export const shellVariable = (name: string) => `\0${name}\0`;

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`).replace(/\0(\w+)\0/g, `'"$$$1"'`)}'`;

/**
 * The same settings for a POSIX shell, which may be on another host and so works out the lists itself.
 * Every line ends in a semicolon, because an unquoted `eval $(…)` joins them.
 */
export function tracingScript(library: string, folder: string, settings: CaptureSettings, preloaded?: string) {
  const extend = (name: string, item: string, value: string) =>
    `case ":\${${name}-}:" in *:${quote(item)}:*) ;; *) ${name}=${value} ;; esac; export ${name}`;
  const lines = [
    `[ -d ${quote(folder)} ] || mkdir -p -m 700 ${quote(folder)}`,
    ...ownVariables({ folder }, settings).map(([name, value]) =>
      value === undefined ? `unset ${name}` : `export ${name}=${quote(value)}`,
    ),
    ...libraryLists(library, preloaded).map(({ name, ours }) =>
      extend(name, ours, `"\${${name}:+$${name}:}"${quote(ours)}`),
    ),
    extend("ASAN_OPTIONS", asanOption, `${asanOption}"\${ASAN_OPTIONS:+:$ASAN_OPTIONS}"`),
  ];
  return lines.map((line) => `${line};\n`).join("");
}
