// Has perf unwind its samples, and keeps their addresses alone. The report names them, as it does those of --stacks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, readdirSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { type StoredSamples, samplesName } from "../../format/samples.js";
import { entryOf } from "../../math/arithmetic.js";
import { ElfFile, openRegularFile } from "../../model/symbols/elf.js";

const sampleLine = /^\s*(\d+)\/(\d+)\s+(\d+)\.(\d{9}):\s+(cpu-clock\S*|PERF_RECORD_LOST)(?: lost (\d+))?/;
/** An offset in a file. The kernel's own addresses have sixteen digits, and count for the code that entered it. */
const frameLine = /^\t\s*([0-9a-f]{1,12}) \((.*)\)$/;

interface Binary {
  stored: StoredSamples["modules"][number];
  addressAt(offset: number): number;
}

function describeBinary(path: string): Binary {
  const fd = openRegularFile(path);
  if (fd === null) return { stored: { path, buildId: "", fileBytes: "0", modifiedNs: "0" }, addressAt: (at) => at };
  try {
    const { size, mtimeNs } = fstatSync(fd, { bigint: true });
    const file = new ElfFile(fd, Number(size));
    const stored = { path, buildId: file.buildId().slice(0, 64), fileBytes: `${size}`, modifiedNs: `${mtimeNs}` };
    return { stored, addressAt: file.addresses() };
  } finally {
    closeSync(fd);
  }
}

class ProcessSamples {
  readonly modules = new Map<string, { id: number; binary: Binary }>();
  readonly stacks = new Map<string, { id: number; frames: [number, number][] }>();
  readonly samples: StoredSamples["samples"] = [];
  lost = 0;

  constructor(private readonly binaries: Map<string, Binary>) {}

  add(timeNs: number, tid: number, lines: string[]): void {
    const stack = entryOf(this.stacks, lines.join(), () => ({
      id: this.stacks.size + 1,
      frames: lines.map((line) => this.frameOf(line)),
    }));
    this.samples.push([timeNs, tid, stack.id]);
  }

  private frameOf(line: string): [number, number] {
    const [, offset, path] = frameLine.exec(line) ?? [];
    // Generated code is in anonymous memory, for which perf names a map that the program might have written.
    if (!/^\/(?!\/|tmp\/perf-\d+\.map$)|^\[vdso\]$/.test(path)) return [0, 0];
    const { id, binary } = entryOf(this.modules, path, () => ({
      id: this.modules.size + 1,
      binary: entryOf(this.binaries, path, () => describeBinary(path === "[vdso]" ? "linux-vdso.so.1" : path)),
    }));
    return [id, binary.addressAt(Number.parseInt(offset, 16))];
  }
}

interface RawSamples {
  /** The descriptor of perf's own file. */
  raw: number;
  folder: string;
  periodNs: number;
  isCutShort: boolean;
  env: NodeJS.ProcessEnv;
}

/** Writes a file for each process that was sampled and has a trace. */
export async function saveSamples({ raw, folder, periodNs, isCutShort, env }: RawSamples): Promise<void> {
  const pids = new Set(readdirSync(folder).flatMap((name) => /-(\d+)-\d+\.qst$/.exec(name)?.[1] ?? []));
  if (pids.size === 0) return;
  const words = ["script", "--input=/dev/fd/3", "--fields=pid,tid,time,event,ip,dso", "--ns", "--no-inline"];
  const perf = spawn("perf", [...words, "--show-lost-events"], { env, stdio: ["ignore", "pipe", "ignore", raw] });
  await once(perf, "spawn");
  const ended = once(perf, "exit");

  const [processes, binaries] = [new Map<string, ProcessSamples>(), new Map<string, Binary>()];
  let [isUserOnly, latestNs] = [false, 0];
  let originNs: bigint | undefined;
  let open: { pid: string; tid: number; lines: string[] } | undefined;
  const samplesOf = (pid: string) => entryOf(processes, pid, () => new ProcessSamples(binaries));
  const closeSample = (): void => {
    if (open) samplesOf(open.pid).add(latestNs, open.tid, open.lines);
    open = undefined;
  };
  for await (const line of createInterface({ input: perf.stdout as Readable })) {
    if (frameLine.test(line)) open?.lines.push(line);
    const [, pid, tid, seconds, nanoseconds, event, lostHere] = sampleLine.exec(line) ?? [];
    if (!event) continue;
    closeSample();
    originNs ??= BigInt(seconds + nanoseconds);
    latestNs = Math.max(latestNs, Number(BigInt(seconds + nanoseconds) - originNs));
    // The kernel tells of a loss with the next sample on that processor, which may be of any process.
    if (lostHere) samplesOf(pids.has(pid) ? pid : [...processes.keys(), ...pids][0]).lost += Number(lostHere);
    isUserOnly ||= /:u/.test(event);
    if (!lostHere && pids.has(pid)) open = { pid, tid: Number(tid), lines: [] };
  }
  closeSample();
  const [status, signal] = await ended;
  if (status !== 0) throw new Error(`'perf script' ended with ${signal ?? `status ${status}`}`);

  for (const [pid, { modules, stacks, samples, lost }] of processes) {
    const stored: StoredSamples = {
      ...{ version: 1, periodNs, isUserOnly, lost, stopNs: isCutShort ? latestNs : null, originNs: `${originNs}` },
      modules: [...modules.values()].map(({ binary }) => binary.stored),
      stacks: [...stacks.values()].map(({ frames }) => frames),
      samples,
    };
    writeFileSync(join(folder, samplesName(hostname(), Number(pid))), JSON.stringify(stored), { mode: 0o600 });
  }
}
