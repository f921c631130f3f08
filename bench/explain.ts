// `kernel explain`: how long it takes, its peaks against clpeak's, and what each fix in the kernel gallery wins.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Driver } from "../src/kernel/driver.js";
import { explain } from "../src/kernel/explain/explain.js";
import type { Explanation } from "../src/kernel/explain/explanation.js";
import { devicePeaks } from "../src/kernel/explain/peaks.js";
import { formatDuration } from "../src/text/units.js";
import { galleryIds, galleryRecipe, matrixMultiply, stencil } from "../test/support/known-kernels.js";
import { madeLaunch, type Recipe } from "../test/support/made-launch.js";
import { type BenchOptions, cli, outputOf, target } from "./measure.js";

async function comparePeaks(driver: Driver, folder: string): Promise<void> {
  const device = await driver.device();
  const peaks = await devicePeaks(driver, device, { measurePeaks: true });
  const [platform, index] = device.position.split(".");
  const pairs = [
    ["GB/s", "--global-bandwidth", peaks.bandwidths.at(-1)?.bytesPerSecond],
    ["float GFLOP/s", "--compute-sp", peaks.float.best],
    ["double GFLOP/s", "--compute-dp", peaks.double?.best],
    ["integer Gop/s", "--compute-integer", peaks.integer.best],
  ] as const;
  console.log(`\nPeaks of ${device.name}`);
  for (const [name, test, perSecond] of pairs) {
    if (!perSecond) continue;
    const output = outputOf(["clpeak", "-p", platform, "-d", index, "--use-event-timer", test], folder);
    const theirs = Math.max(
      ...[...output.matchAll(/(?:float|double|int)\d* +: ([\d.]+)/g)].map((row) => Number(row[1])),
    );
    const what = `${(perSecond / 1e9).toFixed(1)} ${name} against clpeak's ${theirs}, apart in percent`;
    target(what, 100 * Math.abs(perSecond / 1e9 / theirs - 1), 15);
  }
}

export async function benchExplain({ platform }: BenchOptions): Promise<void> {
  const driver = new Driver(platform);
  const root = mkdtempSync(join(tmpdir(), "queuescope-bench-"));
  const explained = async (name: string, recipe: Recipe): Promise<Explanation> => {
    const result = await explain(await madeLaunch(join(root, "launch"), driver, recipe), driver);
    // The driver's process knows a launch by its folder.
    driver.close();
    const findings = result.findings.map(({ id, line }) => `${id} on line ${line}`).join(", ");
    const figures = [formatDuration(result.medianNs).padStart(9), `bound: ${result.bound}`.padEnd(18)];
    console.log(`  ${name.padEnd(24)}${figures.join("  ")}  ${result.missing ?? findings}`);
    return result;
  };
  try {
    await comparePeaks(driver, root);
    const isGpu = (await driver.device()).type === "GPU";
    const [n, side] = isGpu ? [4096, 1024] : [1024, 256];

    console.log(`\nThe gallery on ${n} x ${n} floats`);
    for (const id of isGpu ? galleryIds : ["strided-access", "too-few-groups"]) {
      const slow = await explained(`${id} slow`, galleryRecipe(id, "slow", n));
      const fixed = await explained(`${id} fixed`, galleryRecipe(id, "fixed", n));
      const isRight = slow.findings.some((finding) => finding.id === id) && fixed.findings.length === 0;
      target("gain, if only the slow kernel has a finding", isRight ? slow.medianNs / fixed.medianNs : 0, 1.1, "least");
    }
    await explained("matrix multiply", matrixMultiply(side, 0));
    await explained("with dimensions swapped", matrixMultiply(side, 1));
    const { medianNs } = await explained("stencil", stencil(isGpu ? 8192 : 2048));

    const start = performance.now();
    const uncached = { POCL_KERNEL_CACHE: "0" };
    outputOf([cli, "kernel", "explain", "launch", "--device", platform], root, uncached);
    target(`seconds to explain the stencil's ${formatDuration(medianNs)}`, (performance.now() - start) / 1000, 10);
  } finally {
    driver.close();
    rmSync(root, { recursive: true, force: true });
  }
}
