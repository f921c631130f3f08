import { entryOf } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import type { Graph } from "../../model/graph/graph.js";
import { walkCriticalPath } from "../../model/graph/path.js";
import type { Track } from "../engine/contents.js";
import type { DeviceTracks } from "./device-tracks.js";
import type { IndexWriter } from "./index-writer.js";

const LATENCY = "Nothing ran while the path waited for a command to start, or to be seen to end.";
const UNTIMED = "The path is inferred to pass through commands that were not timed.";

export function pathTracks(index: IndexWriter, devices: DeviceTracks, graph: Graph): Track[] {
  const { host, coverage, lifetimeNs, times } = graph.process;
  const latency = index.style(index.name("launch latency"), "latency", null, LATENCY);
  const paused = index.style(index.name("paused"), "gap", null, "Recording was paused.");
  let untimed: number | undefined;
  const hostStyles = new Map<number, number>();

  // The walk goes backwards and a lane is written forwards. Each segment ends where the one found before it begins.
  const [startsNs, styles, references] = [new Column(), new Column(), new Column()];
  let count = 0;
  const add = (startNs: number, endNs: number, style: number, reference: number): void => {
    if (!(endNs > startNs)) return;
    if (reference !== 0 || count === 0 || styles.at(count - 1) !== style) count++;
    startsNs.set(count - 1, startNs);
    styles.set(count - 1, style);
    references.set(count - 1, reference);
  };
  const ownCode = (tid: number, startNs: number, endNs: number): void => {
    const style =
      hostStyles.get(tid) ?? entryOf(hostStyles, tid, () => index.style(index.name(`host, thread ${tid}`), "host"));
    let untilNs = endNs;
    for (const [fromNs, toNs] of coverage.pauses.length > 0
      ? [...coverage.paused.inside(startNs, endNs)].reverse()
      : []) {
      add(toNs, untilNs, style, 0);
      add(fromNs, toNs, paused, 0);
      untilNs = fromNs;
    }
    add(startNs, untilNs, style, 0);
  };
  // Where each untimed command began and ended is only inferred, so they make one slice with the time between them.
  const ofCommand = (styleOf: (row: number) => number) => (row: number, startNs: number, endNs: number) => {
    if (times.isTimed(row)) return add(startNs, endNs, styleOf(row), devices.commands.numbers.at(row));
    untimed ??= index.style(index.name("untimed commands"), "gap", null, UNTIMED);
    add(startNs, endNs, untimed, 0);
  };
  walkCriticalPath(graph, {
    command: ofCommand((row) => devices.styles.of(row).running),
    latency: ofCommand(() => latency),
    call: (step, startNs, endNs) => ownCode(host.tid.at(step), startNs, endNs),
    ownCode,
  });

  const track = devices.track("path", -1);
  for (let at = count - 1; at >= 0; at--)
    track.add(
      devices.at(startsNs.at(at)),
      devices.at(at > 0 ? startsNs.at(at - 1) : lifetimeNs),
      styles.at(at),
      references.at(at),
    );
  return track.tracks("Critical path");
}
