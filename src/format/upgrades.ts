// Brings what older formats stored into today's form, in place, so that no other code knows of versions.
// Version 1 is version 2 without the record types from `arguments` on.
import { CommandFlag, commandRecordLayout, directionBits, headerLayout, RecordType } from "./generated/layout.js";
import { type Fields, WORD_BYTES } from "./words.js";

/** Version 1 has no records of builds, kernels, allocations or leaks. */
export const recordsObjects = (version: number): boolean => version >= 2;

const OLD_LOSS_WORDS = 64;

/** Until version 3, 32 counts of losses came before `totalsEntries`. */
export function upgradeHeader({ words }: Fields, version: number): void {
  if (version >= 3) return;
  const first = headerLayout.totalsEntries / WORD_BYTES;
  const old = words.slice(first, first + OLD_LOSS_WORDS + 2);
  words.set(old.subarray(OLD_LOSS_WORDS), first);
  words.set(old.subarray(0, OLD_LOSS_WORDS), headerLayout.losses / WORD_BYTES);
}

/** Until version 3, a command had `u8 flags, u8 untimed, u8 direction, u8 dimensions`, and `drawn` shared a bit. */
export function upgradeRecord(type: number, fields: Fields, version: number): void {
  if (version >= 3 || (type !== RecordType.command && type !== RecordType.recordedCommand)) return;
  const at = fields.first + commandRecordLayout.flags / WORD_BYTES;
  const old = fields.words[at];
  let flags = old & 0xff;
  if (type === RecordType.command && flags & CommandFlag.hasSyncPoint)
    flags ^= CommandFlag.hasSyncPoint | CommandFlag.drawn;
  const form = Math.min((old >>> 16) & 0xff, 15) | (Math.min(old >>> 24, 15) << directionBits);
  fields.words[at] = flags | ((old & 0xff00) << 8) | (form << 24);
}
