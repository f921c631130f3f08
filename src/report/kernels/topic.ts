// What does each kernel need, and which work-groups does it allow?

import { Variants } from "../../model/objects/variants.js";
import { demangle } from "../../text/kernel-name.js";
import { MergedRows } from "../merged-rows.js";
import { notRecorded } from "../recorded-by.js";
import type { Topic } from "../topic.js";
import type { KernelRow, KernelsFields } from "./rows.js";
import { kernelSection } from "./section.js";
export const kernelsTopic: Topic<KernelsFields> = {
  measure({ devices }) {
    const merged = new MergedRows<KernelRow>();
    const variants = new Variants();
    let isRecorded = false;
    return {
      add({ process }) {
        isRecorded ||= process.header.recordsObjects;
        const { programs } = process;
        variants.merge(programs.variants);
        for (const stored of programs.kernels) {
          const { nameId, ...kernel } = { ...stored, localBytes: programs.localBytesOf(stored) };
          const name = process.names.get(nameId) ?? "unnamed kernel";
          const row = {
            name,
            displayName: demangle(name),
            program: programs.programOf(nameId),
            variant: null,
            ...kernel,
            device: devices.indexOf(process, kernel.device),
          };
          merged.rowFor(Object.values(row), () => row);
        }
      },
      finish: () => ({
        kernels: isRecorded
          ? merged.rows().map((row) => ({ ...row, variant: variants.labelOf(row.name, row.program) }))
          : null,
      }),
    };
  },
  sections: kernelSection,
  *csv({ kernels }) {
    for (const { requiredWorkGroupSize, ...row } of kernels ?? [])
      yield { section: "kernel", ...row, workSize: requiredWorkGroupSize?.join("x") };
    yield* notRecorded("kernels", kernels);
  },
};
