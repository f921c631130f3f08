import type { Explanation } from "../../kernel/explain/explanation.js";

export interface Trial {
  local: number[] | null;
  options: string;
  /** Nanoseconds, or why it is out. */
  result: number | string;
}

/** All that the page of a captured launch shows. */
export interface LaunchContents {
  explanation: Explanation;
  search: {
    device: string;
    trials: Trial[];
    baseline: Omit<Trial, "result"> & { medianNs: number };
    best: (Omit<Trial, "result"> & { medianNs: number }) | null;
  } | null;
}
