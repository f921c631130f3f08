import type { Stored } from "../../format/records.js";
import type { CallbackTie } from "./build-callbacks.js";
import { settleBuilds } from "./build-callbacks.js";
/** One process's builds and kernels. */
export class ProgramTable {
  /** One for each call that compiled or linked. */
  readonly builds: Stored<"compilation">[] = [];
  readonly kernels: Stored<"kernel">[] = [];
  /** By the thread and the end of a building call. Builds of one source, options and device have the same. */
  readonly fingerprints = new Map<string, bigint>();
  private readonly ties: CallbackTie[] = [];

  addCompilation(build: Stored<"compilation">, tid: number): void {
    const { isFromCallback, handle } = build;
    if (!isFromCallback) this.builds.push(build);
    if (handle !== null) this.ties.push({ build, isFromCallback, tid, handle });
  }

  /** A callback's record can lie anywhere in the file, so this comes last. */
  finish(): void {
    for (const build of settleBuilds(this.ties, this.builds)) this.builds.push(build);
  }
}
