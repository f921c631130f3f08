// What does each kernel need, and which work-groups does it allow?

import { demangle } from "../../text/kernel-name.js";
import { NamedRows } from "../merged-rows.js";
import { notRecorded } from "../recorded-by.js";
import type { Topic } from "../topic.js";
import type { KernelRow, KernelsFields } from "./rows.js";
import { kernelSection } from "./section.js";
export const kernelsTopic: Topic<KernelsFields> = {
  measure({ devices, variants }) {
    const merged = new NamedRows<KernelRow>();
    let isRecorded = false;
    return {
      add({ process }) {
        isRecorded ||= process.header.recordsObjects;
        const { programs } = process;
        for (const stored of programs.kernels) {
          const name = process.names.get(stored.nameId) ?? "unnamed kernel";
          const row: KernelRow = {
            name,
            displayName: demangle(name),
            program: programs.programOf(stored.nameId),
            variant: null,
            device: devices.indexOf(process, stored.device),
            sourceHash: stored.sourceHash,
            localBytes: programs.localBytesOf(stored),
            privateBytes: stored.privateBytes,
            spillBytes: stored.spillBytes,
            maxWorkGroupSize: stored.maxWorkGroupSize,
            preferredMultiple: stored.preferredMultiple,
            requiredWorkGroupSize: stored.requiredWorkGroupSize,
          };
          merged.rowFor(name, Object.values(row).slice(2), () => row);
        }
      },
      finish() {
        for (const row of merged.rows) row.variant = variants.labelOf(row.name, row.program);
        return { kernels: isRecorded ? merged.rows : null };
      },
    };
  },
  sections: kernelSection,
  *csv({ kernels }) {
    for (const { requiredWorkGroupSize, ...row } of kernels ?? [])
      yield { section: "kernel", ...row, workSize: requiredWorkGroupSize?.join("x") };
    yield* notRecorded("kernels", kernels);
  },
};
