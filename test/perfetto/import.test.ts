import { describe, expect, test } from "vitest";
import { summarize } from "../../src/report/summarize.js";
import { exported, parentsOf, timelineOf } from "../support/exported-timeline.js";
import { unpackFixture } from "../support/fixture.js";
import { scratchFolder } from "../support/paths.js";
import { crowdedTrace, figuresOfReport, figuresOfSlices, recordTour } from "../support/timeline-traces.js";
import { TraceBuilder, us } from "../support/trace-builder.js";
import { loadInPerfetto } from "./trace-processor.js";

const fixture = (name: string) => unpackFixture(name, scratchFolder());
const traces = {
  "OpenCL programs": async () => [fixture("opencl-v1")],
  "Level Zero programs": async () => [fixture("level-zero-v1")],
  "a crash": async () => [(await recordTour()).folder],
  "crowded queues in two processes with one pid": async () => [crowdedTrace(), crowdedTrace()],
  "a sampled run": async () => {
    const story = new TraceBuilder({ sample: 2 });
    for (const draw of ["drawn", "passed-over", "drawn"] as const) story.kernel("short", 5 * us, { draw });
    return [story.finish().save(scratchFolder())];
  },
};

const sorted = (rows: unknown[][]) => rows.map((row) => row.join(" | ")).sort();

const placedSlices = `with placed as (
  select slice.*, process.pid, process.name as process, coalesce(thread.name, track.name) as track
  from slice join track on track.id = slice.track_id
  left join thread_track on thread_track.id = track.id left join thread using (utid)
  left join process_track on process_track.id = track.id
  join process on process.upid = coalesce(thread.upid, process_track.upid))`;

describe.for(["perfetto", "chrome"] as const)("Perfetto reads the %s format", (format) => {
  // It multiplies a JSON duration by 1,000 in floating point and cuts off the rest, which can cost a nanosecond.
  const asRead = (ns: number | null) => (format === "chrome" ? Math.trunc((Number(ns) / 1000) * 1000) : Number(ns));

  test.for(Object.keys(traces))("of %s", async (name) => {
    const folders = await traces[name]();
    const { slices, flows, counters } = timelineOf(folders);
    const query = await loadInPerfetto(exported(format, folders));
    const rows = (sql: string) => sorted(query(sql).map(Object.values));
    expect(rows("select name, value from stats where severity != 'info' and value > 0")).toEqual([]);

    const parents = parentsOf(slices);
    expect(
      rows(`${placedSlices} select pid, process, track, category, name, ts, dur,
        iif(category = 'mark', null, (select name from slice where id = placed.parent_id)) as parent from placed`),
    ).toEqual(
      sorted(
        slices.map((one) => {
          const { pid, process, track, category, name, startNs, ns } = one;
          return [pid, process, track, category, name, startNs, asRead(ns), parents.get(one)?.name];
        }),
      ),
    );
    expect(
      rows(`select a.name as source, a.ts as sourceNs, b.name, b.ts from flow
        join slice a on a.id = slice_out join slice b on b.id = slice_in`),
    ).toEqual(sorted(flows.map(([from, to]) => [from.name, from.startNs, to.name, to.startNs])));
    expect(
      rows(`select pid || ' ' || track.name as name, ts, value from counter
        join process_counter_track track on track.id = track_id join process using (upid)`).map((row) =>
        row.replace(/\) (bytes|count) /, ") "),
      ),
    ).toEqual(sorted(Object.entries(counters).flatMap(([name, values]) => values.map((value) => [name, ...value]))));
    expect(
      rows(
        `select name, ts, substr(key, instr(key, '.') + 1) as key, display_value from slice 
          join args using (arg_set_id) where key not glob 'legacy_event.*'`,
      ),
    ).toEqual(
      sorted(slices.flatMap(({ name, startNs, args }) => Object.entries(args).map((arg) => [name, startNs, ...arg]))),
    );

    if (format === "chrome") return;
    for (const { pid, timelineStopsNs } of summarize(folders).processes) {
      if (timelineStopsNs !== null) continue;
      const own = query(
        `${placedSlices} select name, category, dur as ns from placed where process glob '*pid ${pid}[ )]*'`,
      );
      expect(figuresOfSlices(own)).toEqual(figuresOfReport(summarize(folders, { pid })));
    }
  });
});
