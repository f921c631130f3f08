// The parts of the report about errors, programs and memory, and what each process could not record of them.
import type { HostActivity } from "../model/host-steps.js";
import { MemoryFlag } from "../model/object-table.js";
import type { ProcessModel } from "../model/process.js";
import type { TracedProcess } from "../model/run/trace.js";
import { CaptureFlag, LossCode, StopCode } from "../model/vocabulary.js";
import type { Caveats } from "../read/caveats.js";
import { BuildTallies } from "../report/builds/topic.js";
import type { DeviceList } from "../report/device-list.js";
import { ErrorTallies } from "../report/errors/topic.js";
import { KernelList } from "../report/kernels/topic.js";
import { LeakTallies } from "../report/leaks/topic.js";
import { memoryRows } from "../report/memory/topic.js";
import type { Report } from "../report/report.js";
import { addUploads, noUploads } from "../report/uploads/topic.js";
import { counted } from "../text/units.js";
import type { MemoryRow, UploadTotals } from "./inventory-rows.js";

const FIRST_VERSION_WITH_OBJECTS = 2;

export class Inventory {
  private readonly errors = new ErrorTallies();
  private readonly builds = new BuildTallies();
  private readonly kernels: KernelList;
  private readonly leaks = new LeakTallies();
  private readonly memory: MemoryRow[] = [];
  private uploads: UploadTotals | null = null;
  /** Numbers of processes: all, those of a format with these records, and those that have all of each kind. */
  private readonly counts = { all: 0, recent: 0, builds: 0, memory: 0, leaks: 0 };

  constructor(
    private readonly devices: DeviceList,
    private readonly caveats: Caveats,
  ) {
    this.kernels = new KernelList(devices);
  }

  add(process: ProcessModel, host: HostActivity, { originNs, ending }: TracedProcess, index: number): void {
    const { header, objects } = process;
    this.errors.addProcess(process, host);
    this.counts.all++;
    if (header.version < FIRST_VERSION_WITH_OBJECTS) return;
    this.counts.recent++;
    this.builds.addProcess(process);
    this.kernels.addProcess(process);
    const hasTimeline = header.stop === StopCode.none;
    if (hasTimeline) this.counts.builds++;
    // One lost record could put the peak anywhere.
    if (hasTimeline && process.missingRecords === 0) {
      this.counts.memory++;
      this.memory.push(...memoryRows(process, index, originNs, this.devices));
    }
    const leaks = ending.how === "exit" ? objects.leaks() : null;
    if (leaks) {
      this.counts.leaks++;
      this.leaks.addProcess(process, leaks);
    }
    const hashes = (header.options & (CaptureFlag.hashTransfers | CaptureFlag.apiOnly)) === CaptureFlag.hashTransfers;
    if (hashes && hasTimeline) {
      this.uploads ??= noUploads();
      addUploads(this.uploads, process);
    }
    this.noteConditions(process, hashes && hasTimeline);
  }

  private noteConditions({ header, objects }: ProcessModel, hasUploads: boolean): void {
    const note = (id: string, isSo: unknown, message: string): void => {
      if (isSo) this.caveats.note(id, message);
    };
    note(
      "memory-of-several-devices",
      objects.allocations.flags.some((flags) => flags & MemoryFlag.anyDevice),
      "Memory of a context with several devices is counted on the first, as the driver does not say where it lies.",
    );
    note(
      "objects-untracked",
      header.losses[LossCode.untrackedObject],
      "Some objects were not tracked, so there may be more memory and more leaks than are shown.",
    );
    note(
      "hashed-transfers",
      hasUploads,
      "Hashing uploads took time, which counts as host code, so findings about idle time and latency are left out.",
    );
    note(
      "uploads-not-compared",
      header.options & CaptureFlag.hashTransfers && !hasUploads,
      "Uploads were not compared in a process without a whole timeline of commands.",
    );
    note(
      "saved-programs",
      header.options & CaptureFlag.savePrograms,
      "Saving programs took time, which counts as host code, so the finding device-idle is left out.",
    );
  }

  private noteGaps(): void {
    const { all, recent, builds, memory, leaks } = this.counts;
    const whose = (count: number): string => (count === all ? "" : ` of ${counted(count, "process", "processes")}`);
    const note = (id: string, count: number, message: (which: string) => string): void => {
      if (count > 0) this.caveats.note(id, message(whose(count)));
    };
    note(
      "older-trace",
      all - recent,
      (which) => `Builds, kernels, memory and leaks${which} were not recorded, as the trace is from an older release.`,
    );
    note(
      "builds-not-recorded",
      recent - builds,
      (which) => `Builds${which} are missing where there is no timeline, except for the first two that fail.`,
    );
    note(
      "memory-not-recorded",
      recent - memory,
      (which) => `Memory use${which} is not known, as that needs a whole timeline.`,
    );
    // Where no process was checked, the report says so in the place of the leaks.
    note(
      "leaks-not-checked",
      leaks && recent - leaks,
      (which) => `Leaks${which} were not checked, which needs a normal exit.`,
    );
  }

  finish(): Pick<Report, "errors" | "builds" | "kernels" | "memory" | "leaks" | "uploads"> {
    this.noteGaps();
    const { counts } = this;
    const builds = this.builds.rows();
    return {
      errors: this.errors.rows(),
      builds: counts.builds + builds.length > 0 ? builds : null,
      kernels: counts.recent > 0 ? this.kernels.rows() : null,
      memory: counts.memory > 0 ? this.memory.sort((a, b) => b.peakBytes - a.peakBytes) : null,
      leaks: counts.leaks > 0 ? this.leaks.rows() : null,
      uploads: this.uploads,
    };
  }
}
