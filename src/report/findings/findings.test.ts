// Each story is the gallery's program of that name, with costs that do not depend on the machine.
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/paths.js";
import { type Command, ms, seconds, TraceBuilder, us } from "../../../test/support/trace-builder.js";
import { summarize } from "../summarize.js";

type Story = (trace: TraceBuilder, fixed: boolean) => void;

const times = (count: number, step: (index: number) => void) => {
  for (let index = 0; index < count; index++) step(index);
};

/** A program that is otherwise healthy is bound by its kernels, which has tests of its own. */
function tell(story: Story, fixed = false) {
  const report = reportOf(story, fixed);
  return { ...report, findings: report.findings.filter(({ id }) => id !== "kernel-bound") };
}

function reportOf(story: Story, fixed = false) {
  const trace = new TraceBuilder().call("clGetPlatformIDs", 30 * ms).build(100 * ms, 1);
  story(trace, fixed);
  return summarize([trace.finish().save(scratchFolder())]);
}

const stories: Record<string, Story> = {
  "device-idle": (trace, fixed) =>
    times(40, (step) => {
      if (!fixed || step === 0) trace.host(10 * ms);
      trace.kernel("simulate", 5 * ms);
      trace.finish();
    }),
  "sync-per-launch": (trace, fixed) =>
    times(5000, () => {
      trace.kernel("relax", 20 * us);
      if (!fixed) trace.finish();
    }),
  "launch-bound": (trace, fixed) => times(fixed ? 20 : 20_000, () => trace.kernel("tiny", fixed ? 100 * us : 1 * us)),
  "small-transfers": (trace, fixed) =>
    times(fixed ? 1 : 5000, () => trace.write(fixed ? 320_000 : 64, fixed ? 32 * us : 1 * us, { blocking: true })),
  "transfer-bound": (trace, fixed) =>
    times(50, (step) => {
      if (!fixed || step === 0) trace.write(64 << 20, 4 * ms);
      trace.kernel("advance", 1 * ms);
      if (!fixed || step === 49) trace.read(64 << 20, 4 * ms, { blocking: true });
    }),
  "no-overlap": (trace, fixed) => {
    const computed: Command[] = [];
    times(40, (piece) => {
      const upload = trace.write(64 << 20, 4 * ms, {
        queue: fixed ? 2 : 1,
        after: piece < 2 ? [] : [computed[piece - 2]],
      });
      computed.push(trace.kernel("compute", 5 * ms, { after: [upload] }));
    });
  },
  "repeated-build": (trace, fixed) =>
    times(10, () => {
      if (!fixed) trace.build(40 * ms, 1);
      trace.kernel("filter", 5 * ms);
      trace.finish();
    }),
  "slow-build": (trace, fixed) => {
    trace.build(fixed ? 20 * ms : 4 * seconds, 2).kernel("generated", 500 * ms);
  },
  "allocation-churn": (trace, fixed) =>
    times(200, (step) => {
      if (!fixed || step === 0) trace.call("clCreateBuffer", 400 * us);
      trace.kernel("apply", 1 * ms);
      trace.finish();
      if (!fixed || step === 199) trace.call("clReleaseMemObject", 200 * us);
    }),
  "kernel-outlier": (trace, fixed) =>
    times(50, (step) => trace.kernel("solve", 3 * ms, { delayNs: step === 0 && !fixed ? 200 * ms : 0 })),
};

describe.each(Object.entries(stories))("%s", (id, story) => {
  test("is the one finding on the slow program, estimates what the fix wins, and is gone after it", () => {
    const [slow, fixed] = [tell(story), tell(story, true)];
    expect(slow.findings.map((finding) => finding.id)).toEqual([id]);
    expect(fixed.findings.map((finding) => finding.id)).not.toContain(id);
    const [{ costNs, message, fix, example }] = slow.findings;
    expect(Math.abs(costNs / (slow.wallNs - fixed.wallNs) - 1)).toBeLessThan(0.25);
    expect(`${message} ${fix}`).not.toMatch(/NaN|undefined|Infinity/);
    expect(example?.startNs).toBeLessThan(slow.wallNs);
  });
});

test("a first launch that compiles is named as such", () => {
  expect(tell(stories["kernel-outlier"]).findings[0].message).toBe(
    "The first launch of solve took 200 ms more than later ones, counting the wait to start.",
  );
});

test.each<[string, string[], Story]>([
  [
    "a wait after each launch where enqueueing is slow, as on NVIDIA",
    ["sync-per-launch"],
    (trace) =>
      times(5000, () => {
        trace.kernel("relax", 30 * us, { enqueueNs: 18 * us });
        trace.finish();
      }),
  ],
  [
    "three tiny kernels and a wait a step",
    ["sync-per-launch"],
    (trace) =>
      times(5000, () => {
        times(3, () => trace.kernel("tiny", 1 * us));
        trace.finish();
      }),
  ],
  [
    "a small write, a kernel and a small read a step",
    ["small-transfers", "sync-per-launch"],
    (trace) =>
      times(5000, () => {
        trace.write(256, 1 * us, { blocking: true });
        trace.kernel("tiny", 1 * us);
        trace.read(256, 1 * us, { blocking: true });
      }),
  ],
  [
    "small writes and reads in turn",
    ["small-transfers"],
    (trace) =>
      times(5000, () => {
        trace.write(4, 1 * us, { blocking: true });
        trace.read(4, 1 * us, { blocking: true });
      }),
  ],
  [
    "host code between launches, which is no cost of launching",
    ["device-idle"],
    (trace) => times(4000, () => trace.host(150 * us).kernel("tiny", 5 * us)),
  ],
  [
    "host code after the last call",
    ["device-idle"],
    (trace) => {
      trace.kernel("gemm", 6 * ms);
      trace.finish().host(300 * ms);
    },
  ],
  [
    "long kernels whose first launches compile",
    ["kernel-outlier"],
    (trace) => {
      for (const name of ["naive", "tiled"])
        times(5, (step) => trace.kernel(name, 100 * ms, { delayNs: step ? 0 : 300 * ms }));
    },
  ],
  [
    "one launch that runs on and on",
    ["kernel-outlier"],
    (trace) => times(50, (step) => trace.kernel("solve", step === 7 ? 400 * ms : 3 * ms)),
  ],
  [
    "buffers that are really made at their first use",
    ["allocation-churn"],
    (trace) =>
      times(200, () => {
        trace.call("clCreateBuffer", 2 * us).kernel("apply", 1 * ms, { delayNs: 600 * us });
        trace.finish().call("clReleaseMemObject", 2 * us);
      }),
  ],
])("%s: %j", (_, ids, story) => {
  expect(
    tell(story)
      .findings.map(({ id }) => id)
      .sort(),
  ).toEqual(ids);
});

test("enqueues that a full queue holds back do not hide what a faster kernel would win", () => {
  const { findings } = reportOf((trace) =>
    times(3000, (launch) => trace.kernel("sweep", 500 * us, launch < 1000 ? {} : { enqueueNs: 500 * us })),
  );
  expect(findings.find(({ id }) => id === "kernel-bound")?.costNs).toBeCloseTo(750 * ms, -7);
});

test("nor do non-blocking writes that the driver copies inside the call", () => {
  const { findings } = reportOf((trace) =>
    times(100, (step) => {
      trace.write(1 << 20, 1 * ms, { enqueueNs: (step ? 11 : 1) * ms });
      trace.kernel("sweep", 10 * ms);
    }),
  );
  expect(findings.find(({ id }) => id === "kernel-bound")?.costNs).toBeCloseTo(500 * ms, -7);
});

test("busy-polling fires on a loop that spins, and not on one that sleeps", () => {
  const polling = (everyNs: number) =>
    tell((trace) => {
      trace.kernel("long_job", 400 * ms);
      trace.poll(everyNs);
    });
  expect(polling(50).findings).toMatchObject([{ id: "busy-polling", costNs: expect.closeTo(400 * ms, -5) }]);
  expect(polling(1 * ms).findings).toEqual([]);
});

test("rank-imbalance names the slow rank, and what an even split would win", () => {
  const job = (...tiles: number[]) => {
    const folder = scratchFolder();
    for (const [rank, count] of tiles.entries()) {
      const trace = new TraceBuilder({ rank });
      times(count, () => trace.kernel("tile", 10 * ms));
      trace.finish().save(folder);
    }
    return summarize([folder]).findings.filter(({ id }) => id !== "kernel-bound");
  };
  expect(job(10, 90, 20)).toMatchObject([
    { id: "rank-imbalance", costNs: 500 * ms, message: expect.stringContaining("Rank 1") },
  ]);
  expect(job(40, 41, 39)).toEqual([]);
});

test("failed calls are named with their error, but refused queries are not", () => {
  const { findings } = tell((trace) => {
    trace.call("clGetDeviceIDs", 1 * us, { result: -1 }).call("clGetDeviceInfo", 1 * us, { result: -30 });
    times(3, () => trace.call("clEnqueueNDRangeKernel", 1 * us, { result: -54 }));
  });
  expect(findings).toMatchObject([
    { id: "failed-calls", message: "clEnqueueNDRangeKernel failed 3 times, first with CL_INVALID_WORK_GROUP_SIZE." },
  ]);
});

test("findings come largest first", () => {
  const { findings } = tell((trace) => {
    stories["allocation-churn"](trace, false);
    stories["repeated-build"](trace, false);
  });
  expect(findings.map(({ id }) => id)).toEqual(["repeated-build", "allocation-churn"]);
});

test.each<[string, Story]>([
  [
    "long kernels, each with a blocking read that only waits for it",
    (trace) =>
      times(100, () => {
        trace.kernel("gemm", 20 * ms);
        trace.read(1 << 20, 200 * us, { blocking: true });
      }),
  ],
  [
    "different programs built once each",
    (trace) => times(5, (index) => trace.build(100 * ms, index + 2).kernel(`k${index}`, 100 * ms)),
  ],
  [
    "many buffers made at the start and released at the end",
    (trace) => {
      times(300, () => trace.call("clCreateBuffer", 1 * ms));
      trace.kernel("gemm", 100 * ms);
      times(300, () => trace.finish().call("clReleaseMemObject", 1 * ms));
    },
  ],
  [
    "launches that the scheduler now and then holds up",
    (trace) => times(300, (step) => trace.kernel("gemm", 1 * ms, { delayNs: step % 20 === 7 ? 8 * ms : 0 })),
  ],
  [
    "a kernel whose later launches are given more work",
    (trace) => times(40, (step) => trace.kernel("grow", step < 30 ? 1 * ms : 40 * ms)),
  ],
  [
    "every bad habit, at a trivial cost",
    (trace) => {
      times(100, () => trace.write(64, 1 * us, { blocking: true }));
      times(100, () => trace.finish().kernel("tiny", 1 * us));
      trace
        .finish()
        .host(30 * ms)
        .kernel("gemm", 5 * seconds);
    },
  ],
])("a healthy program gets no advice: %s", (_, story) => {
  expect(tell(story).findings).toEqual([]);
});

test("kernel-bound names the kernel with most of the path, and what halving it wins", () => {
  const story: Story = (trace, fixed) =>
    times(20, (step) => {
      trace.kernel("pivot", 1 * ms);
      trace.kernel("eliminate", ((20 - step) * ms) / (fixed ? 2 : 1));
      // This one runs beside the others, off the path.
      if (step === 0) trace.kernel("aside", 110 * ms, { queue: 2 });
    });
  const [slow, fixed] = [reportOf(story), reportOf(story, true)];
  expect(slow.findings).toMatchObject([
    {
      id: "kernel-bound",
      message: expect.stringMatching(/^eliminate runs for 210 ms, in 20 launches/),
      fix: expect.stringContaining("capture eliminate --launch 6 "),
    },
  ]);
  expect(slow.findings[0].costNs).toBeCloseTo(slow.wallNs - fixed.wallNs, -5);
  expect(reportOf(stories["transfer-bound"]).findings.map(({ id }) => id)).toEqual(["transfer-bound"]);
});

test("kernel-bound names no kernel that began before the chosen part", () => {
  const trace = new TraceBuilder();
  trace.kernel("earlier", 900 * ms);
  trace.kernel("inside", 100 * ms);
  const { findings } = summarize([trace.finish().save(scratchFolder())], { fromNs: 500 * ms });
  expect(findings).toMatchObject([{ id: "kernel-bound", message: expect.stringMatching(/^inside runs /) }]);
});

test.each<[string, Story]>([
  [
    "a first launch that compiles while the host works",
    (trace) => {
      trace.kernel("solve", 3 * ms, { delayNs: 250 * ms });
      trace.host(300 * ms).finish();
      times(50, () => trace.kernel("solve", 3 * ms));
    },
  ],
  [
    "small reads after waits from which the host comes back late",
    (trace) =>
      times(200, () => {
        trace.kernel("step", 1 * ms);
        trace.call("clFinish", 6 * ms, { blocking: true }).read(4, 1 * us, { blocking: true });
      }),
  ],
])("what is off the path wins nothing: %s", (_, story) => {
  expect(tell(story).findings.filter(({ id }) => id === "kernel-outlier" || id === "small-transfers")).toEqual([]);
});

test("a driver's thread that only releases objects holds no saving back", () => {
  const costWith = (hasThread: boolean) =>
    tell((trace) => {
      times(20_000, (step) => {
        trace.kernel("tiny", 1 * us);
        const { nowNs } = trace;
        if (hasThread && step % 1000 === 999)
          trace
            .thread(2)
            .call("clReleaseKernel", 1 * us)
            .thread(1, nowNs);
      });
    }).findings[0]?.costNs;
  expect(costWith(true) / costWith(false)).toBeCloseTo(1, 2);
});
