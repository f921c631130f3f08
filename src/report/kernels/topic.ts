// What does each kernel need, and which work-groups does it allow?

import { demangle } from "../../text/kernel-name.js";
import { MergedRows } from "../merged-rows.js";
import { notRecorded } from "../recorded-by.js";
import type { Topic } from "../topic.js";
import type { KernelRow, KernelsFields } from "./rows.js";
import { kernelSection } from "./section.js";
export const kernelsTopic: Topic<KernelsFields> = {
  measure({ devices }) {
    const merged = new MergedRows<KernelRow>();
    let isRecorded = false;
    return {
      add({ process }) {
        isRecorded ||= process.header.recordsObjects;
        for (const { nameId, ...kernel } of process.programs.kernels) {
          const name = process.names.get(nameId) ?? "unnamed kernel";
          const row = { name, displayName: demangle(name), ...kernel, device: devices.indexOf(process, kernel.device) };
          merged.rowFor(Object.values(row), () => row);
        }
      },
      finish: () => ({ kernels: isRecorded ? merged.rows() : null }),
    };
  },
  sections: kernelSection,
  *csv({ kernels }) {
    for (const { requiredWorkGroupSize, ...row } of kernels ?? [])
      yield { section: "kernel", ...row, workSize: requiredWorkGroupSize?.join("x") };
    yield* notRecorded("kernels", kernels);
  },
};
