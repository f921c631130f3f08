// Allocated memory and commands in flight, for each device.
import { rowsWhere } from "../../math/rows.js";
import type { CommandSlices } from "./commands.js";
import type { Track } from "./events.js";
import type { ExportedProcess } from "./tracks.js";

/** Takes values in order of time. It writes the last of each moment, and the one that holds when the window opens. */
class Counter {
  private track?: Track;
  private timeNs = -1;
  private value = 0;
  private written = 0;

  constructor(
    private readonly tracks: ExportedProcess,
    private readonly device: number,
    private readonly kind: "bytes" | "count",
    private readonly name: string,
  ) {}

  set(timeNs: number, value: number): void {
    const { fromNs = 0, toNs = Number.POSITIVE_INFINITY } = this.tracks.timeline.window;
    if (timeNs > toNs) return;
    if (timeNs > Math.max(this.timeNs, fromNs)) this.flush();
    [this.timeNs, this.value] = [Math.max(timeNs, fromNs), value];
  }

  flush(): void {
    if (this.value === this.written) return;
    this.track ??= this.tracks.addDeviceTrack(this.device, this.kind, this.name);
    this.tracks.timeline.writer.counter(this.track, this.timeNs, this.value);
    this.written = this.value;
  }
}

export function writeMemory(tracks: ExportedProcess): void {
  for (const { device, timesNs, bytes } of tracks.process.allocations.memoryOverTime()) {
    const counter = new Counter(tracks, device, "bytes", "allocated bytes");
    for (let index = 0; index < timesNs.length; index++) counter.set(tracks.at(timesNs[index]), bytes[index]);
    counter.flush();
  }
}

/** From a command's enqueue to its end. One without times has no known end, so it is not counted. */
export function writeCommandsInFlight(tracks: ExportedProcess, { placed, startNs, endNs }: CommandSlices): void {
  const { commands } = tracks.process;
  const timed = rowsWhere(placed, (row) => endNs[row] >= 0);
  const devices = new Set<number>();
  for (const row of timed) devices.add(commands.operation(row).device);
  for (const device of devices) {
    const rows = rowsWhere(timed, (row) => commands.operation(row).device === device);
    const [enqueuesNs, endsNs] = [new Float64Array(rows.length), new Float64Array(rows.length)];
    rows.forEach((row, index) => {
      enqueuesNs[index] = Math.min(tracks.at(commands.callStartNs.at(row) || Number.POSITIVE_INFINITY), startNs[row]);
      endsNs[index] = endNs[row];
    });
    enqueuesNs.sort();
    endsNs.sort();
    const counter = new Counter(tracks, device, "count", "timed commands in flight");
    for (let [enqueued, ended] = [0, 0]; ended < rows.length; ) {
      const isEnqueue = enqueued < rows.length && enqueuesNs[enqueued] <= endsNs[ended];
      const timeNs = isEnqueue ? enqueuesNs[enqueued++] : endsNs[ended++];
      counter.set(timeNs, enqueued - ended);
    }
    counter.flush();
  }
}
