// Everything that is missing from the figures, or that changes how to read them.

import { entryOf } from "../math/arithmetic.js";
import type { LossReason } from "../model/losses.js";
import { lossMessages } from "../model/losses.js";
import type { Loss, Note } from "../model/terms.js";

const MOST_DETAILS = 12;

export interface Omissions {
  losses: Loss[];
  notes: Note[];
}

export const noteOf = (id: string, message: string): Note => ({ id, severity: "info", message });

/** For figures that mislead unless the reader knows this. */
export const warningOf = (id: string, message: string): Note => ({
  id,
  severity: "warning",
  message: `Warning: ${message}`,
});

export class Caveats {
  private readonly counts = new Map<LossReason, { count: number; details: Set<string> }>();
  private readonly messages = new Map<string, Note>();

  lose(reason: LossReason, count: number, detail?: string): void {
    if (!(count > 0)) return;
    const loss = entryOf(this.counts, reason, () => ({ count: 0, details: new Set<string>() }));
    loss.count += count;
    if (detail) loss.details.add(detail);
  }

  /** Counts a thing once, however many processes meet it. */
  loseOnce(reason: LossReason, detail: string): void {
    if (!this.counts.get(reason)?.details.has(detail)) this.lose(reason, 1, detail);
  }

  note(id: string, message: string): void {
    this.messages.set(message, noteOf(id, message));
  }

  warn(id: string, message: string): void {
    this.messages.set(message, warningOf(id, message));
  }

  losses(): Loss[] {
    return [...this.counts].map(([reason, { count, details }]) => {
      const shown = [...details].slice(0, MOST_DETAILS).join(", ");
      const list = details.size > MOST_DETAILS ? `${shown} and ${details.size - MOST_DETAILS} more` : shown;
      return { reason, count, message: `${lossMessages[reason]}${list && `: ${list}`}.` };
    });
  }

  notes(): Note[] {
    return [...this.messages.values()];
  }
}

/** Adds a last note where --sample has passed launches over. `sums` are those that fall short. */
export function warnOfShortSums({ losses, notes }: Omissions, sums: string, remedy: string): Omissions {
  if (!losses.some(({ reason }) => reason === "unsampled")) return { losses, notes };
  const message = `under --sample, ${sums} are of the timed launches alone, and so too small. ${remedy}`;
  return { losses, notes: [...notes, warningOf("sampled-sums", message)] };
}
