// A folder that records programs on a machine without Node. It holds no link, of which scp would make a second library,
// so its script makes those that $PLATFORM needs.
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shellWord } from "../text/shell.js";
import { buildLibrary } from "./build.js";
import { CaptureError } from "./capture-error.js";
import { type CaptureSettings, ownVariables, shellVariable, tracingScript } from "./environment.js";
import { linuxParts, type Processor } from "./locations.js";
import { platforms } from "./preload-path.js";
import { systemReason } from "./system-error.js";

/** An option without a value, which the script takes. */
export interface Switch {
  flag: string;
  description: string;
  setting: CaptureSettings;
}

const libraryName = "libqueuescope.so";

/** The assignments that these switches add to the folder's settings, or why they cannot be combined. */
function effectOf(switches: Switch[], settings: CaptureSettings) {
  const assignments = (chosen: CaptureSettings) =>
    ownVariables({ folder: "" }, chosen).map(([name, value]) => `${name}=${value}`);
  const given = assignments(settings);
  try {
    const combined = Object.assign({}, settings, ...switches.map(({ setting }) => setting));
    return { added: assignments(combined).filter((assignment) => !given.includes(assignment)) };
  } catch (error) {
    if (error instanceof CaptureError) return { objection: error.message };
    throw error;
  }
}

function switchLines(switches: Switch[], settings: CaptureSettings) {
  const isGiven = ({ flag }: Switch) => `is_given ${flag}`;
  const pairs = switches.flatMap((one, at) => switches.slice(at).map((other) => [...new Set([one, other])]));
  return {
    checks: pairs.flatMap((pair) => {
      const { objection } = effectOf(pair, settings);
      return objection ? `${pair.map(isGiven).join(" && ")} && fail 2 ${shellWord(objection)}` : [];
    }),
    exports: switches.flatMap((one) =>
      (effectOf([one], settings).added ?? []).map((assignment) => `${isGiven(one)} && export ${assignment}`),
    ),
  };
}

function recordScript(processor: Processor, switches: Switch[], settings: CaptureSettings) {
  const [first, ...others] = platforms[processor].own;
  const inHome = (platform: string) => `${shellVariable("QUEUESCOPE_HOME")}/${platform}/${libraryName}`;
  const { checks, exports } = switchLines(switches, settings);
  const help = [
    "Usage: record -o <dir> [options] [--] <program> [args...]\n",
    "Records a program into a folder, which 'queuescope report' reads on any machine.\n",
    ...switches.map(({ flag, description }) => `  ${flag.padEnd(26)}${description}`),
    "\nOptions with a value, such as --max-size, are given to 'queuescope board'.",
  ];
  const pathOf = (platform: string) => `"$QUEUESCOPE_HOME/${platform}/${libraryName}"`;
  const link = (platform: string) =>
    `[ ${pathOf(platform)} -ef ${pathOf(first)} ] || {\n  mkdir -p "$QUEUESCOPE_HOME/${platform}" &&\n` +
    `    ln -sf ../${first}/${libraryName} ${pathOf(platform)}\n} || fail 125 "the first run must be able to make links in $QUEUESCOPE_HOME"\n`;
  return `#!/bin/sh
# Written by 'queuescope board', for Linux on ${processor}. Its variables are named so as to change none of the program's.

fail() {
  printf 'queuescope: %s\\n' "$2" >&2
  exit "$1"
}

is_given() {
  case " $QUEUESCOPE_GIVEN " in *" $1 "*) ;; *) return 1 ;; esac
}

QUEUESCOPE_GIVEN= QUEUESCOPE_OUTPUT=
while [ $# -gt 0 ]; do
  case $1 in
  -h | --help) printf '%s\\n' ${shellWord(help.join("\n"))}; exit ;;
  -o | --output) [ $# -gt 1 ] || fail 2 "$1 needs a folder"; QUEUESCOPE_OUTPUT=$2; shift ;;
  --output=*) QUEUESCOPE_OUTPUT=\${1#*=} ;;
  ${switches.map(({ flag }) => flag).join(" | ")}) QUEUESCOPE_GIVEN="$QUEUESCOPE_GIVEN $1" ;;
  --) shift; break ;;
  -*) fail 2 "unknown option '$1'; '$0 --help' lists them" ;;
  *) break ;;
  esac
  shift
done
[ -n "$QUEUESCOPE_OUTPUT" ] || fail 2 "name the trace's folder with -o"
[ $# -gt 0 ] || fail 2 "name a program to record"
${checks.join("\n")}
command -v "$1" >/dev/null || [ -e "$1" ] || fail 127 "$1: command not found"

QUEUESCOPE_HOME=$(readlink -f -- "$0") || exit 125
QUEUESCOPE_HOME=\${QUEUESCOPE_HOME%/*}
case $QUEUESCOPE_HOME in
*[[:space:]:$]*) fail 125 "move $QUEUESCOPE_HOME to a path with no space, colon or dollar sign, as LD_PRELOAD needs" ;;
esac
[ -r ${pathOf(first)} ] || fail 125 "$QUEUESCOPE_HOME has no library; copy the whole folder"
${others.map(link).join("")}# A library that does not fit the C library would keep the program from starting.
QUEUESCOPE_DIR= LD_PRELOAD=${pathOf(first)} /bin/sh -c : 2>/dev/null ||
  fail 125 "the library does not load here; it needs glibc 2.28 or later"

case $QUEUESCOPE_OUTPUT in /*) ;; *) QUEUESCOPE_OUTPUT=$PWD/$QUEUESCOPE_OUTPUT ;; esac
for QUEUESCOPE_FILE in "$QUEUESCOPE_OUTPUT"/*.qst; do
  [ -e "$QUEUESCOPE_FILE" ] && fail 125 "$QUEUESCOPE_OUTPUT already holds a trace; name another folder with -o, or remove it"
done
mkdir -p -m 700 "$QUEUESCOPE_OUTPUT" && [ -w "$QUEUESCOPE_OUTPUT" ] || fail 125 "cannot write the trace to $QUEUESCOPE_OUTPUT"

${tracingScript(inHome(first), shellVariable("QUEUESCOPE_OUTPUT"), settings, inHome("$PLATFORM"))}${exports.join("\n")}
exec "$@"
`;
}

export function writeBoardFolder(folder: string, processor: Processor, switches: Switch[], settings: CaptureSettings) {
  const script = recordScript(processor, switches, settings);
  const { library } = linuxParts(processor);
  const target = join(folder, platforms[processor].own[0], libraryName);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty");
    // A checkout, or a package that was packed without a cross compiler, has only its own processor's library.
    if (existsSync(library)) {
      mkdirSync(dirname(target), { recursive: true });
      copyFileSync(library, target);
    } else {
      buildLibrary(target, [], processor);
    }
    writeFileSync(join(folder, "record"), script, { mode: 0o755 });
  } catch (error) {
    throw error instanceof CaptureError ? error : new CaptureError(`cannot write to ${folder}: ${systemReason(error)}`);
  }
}
