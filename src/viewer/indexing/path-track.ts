import { entryOf } from "../../math/arithmetic.js";
import { Column } from "../../math/column.js";
import type { Graph } from "../../model/graph/graph.js";
import { walkCriticalPath } from "../../model/graph/path.js";
import type { Track } from "../engine/contents.js";
import type { DeviceTracks } from "./device-tracks.js";
import type { IndexWriter } from "./index-writer.js";

const LATENCY = "Nothing ran while the path waited for a command to start, or to be seen to end.";

export function pathTracks(index: IndexWriter, devices: DeviceTracks, graph: Graph): Track[] {
  const { host, coverage, lifetimeNs } = graph.process;
  const latency = index.style(index.name("launch latency"), "latency", null, LATENCY);
  const paused = index.style(index.name("paused"), "gap", null, "Recording was paused.");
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
  walkCriticalPath(graph, {
    command: (row, startNs, endNs) =>
      add(startNs, endNs, devices.styles.of(row).running, devices.commands.numbers.at(row)),
    latency: (row, startNs, endNs) => add(startNs, endNs, latency, devices.commands.numbers.at(row)),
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
