import { CompilationFlag, compilationRecordLayout, kernelRecordLayout } from "../../format/generated/layout.js";
import { type Fields, WORD_BYTES } from "../../format/words.js";
import type { RecordContext } from "../record-context.js";
import { type CallbackTie, settleBuilds } from "./build-callbacks.js";

/** One call that compiled or linked. */
export interface StoredBuild {
  /** The id of its program or module. */
  program: number;
  functionId: number;
  result: number;
  stack: number;
  startNs: number;
  durationNs: number;
  sourceHash: string | null;
  /** It is not known to have ended within its call. */
  isAsynchronous: boolean;
  options: string;
  /** Only a failed build has one. */
  log: string;
  /** From the trace's folder. */
  files: string[];
}

/** `name` and `device` are ids. A figure that the driver did not give is null. */
export interface StoredKernel {
  name: number;
  device: number;
  sourceHash: string | null;
  localBytes: number | null;
  privateBytes: number | null;
  spillBytes: number | null;
  maxWorkGroupSize: number | null;
  preferredMultiple: number | null;
  requiredWorkGroupSize: number[] | null;
}

const UNKNOWN_FIGURE = 0xffffffff;
const HANDLE_BYTES = 8;
const CUT_MARK = "… [cut]";
/** No other name can come from the capture, so no other may lead a script to a file. */
const savedFile = /^[0-9a-f]{16}\.(cl|spv|bin)$/;

const hashText = (hash: bigint): string | null => (hash ? hash.toString(16).padStart(16, "0") : null);

/** One process's builds and kernels. */
export class ProgramTable {
  readonly builds: StoredBuild[] = [];
  readonly kernels: StoredKernel[] = [];
  private readonly ties: CallbackTie[] = [];

  readCompilation(fields: Fields, context: RecordContext): void {
    const layout = compilationRecordLayout;
    const flags = fields.u16(layout.flags);
    let at: number = layout.size;
    const nextText = (lengthField: number, cutFlag = 0): string => {
      const bytes = Math.min(fields.u32(lengthField), fields.size - at);
      at += bytes;
      return fields.text(at - bytes, bytes) + (flags & cutFlag ? CUT_MARK : "");
    };
    const startNs = context.timeAt(fields, layout.start);
    const build = {
      program: fields.u32(layout.program),
      functionId: fields.u16(layout.function),
      result: fields.i32(layout.result),
      stack: fields.u32(layout.stack),
      startNs,
      durationNs: Math.max(0, context.timeAt(fields, layout.end) - startNs),
      sourceHash: hashText(fields.exact(layout.sourceHash)),
      isAsynchronous: (flags & CompilationFlag.asynchronous) !== 0,
      options: nextText(layout.optionsBytes, CompilationFlag.optionsCut),
      log: nextText(layout.logBytes, CompilationFlag.logCut),
      files: nextText(layout.filesBytes)
        .split("\n")
        .flatMap((name) => (savedFile.test(name) ? `programs/${name}` : [])),
    };
    const isFromCallback = (flags & CompilationFlag.fromCallback) !== 0;
    if (!isFromCallback) this.builds.push(build);
    if (isFromCallback || flags & CompilationFlag.hasCallback)
      this.ties.push({ build, isFromCallback, tid: context.tid, handle: fields.exact(fields.size - HANDLE_BYTES) });
  }

  /** A callback's record can lie anywhere in the file, so this comes last. */
  finish(): void {
    for (const build of settleBuilds(this.ties, this.builds)) this.builds.push(build);
  }

  readKernel(fields: Fields): void {
    const layout = kernelRecordLayout;
    const figure = (offset: number): number | null =>
      fields.u32(offset) === UNKNOWN_FIGURE ? null : fields.u32(offset);
    const required = [0, 1, 2].map((axis) => fields.u32(layout.requiredGroup + axis * WORD_BYTES));
    this.kernels.push({
      name: fields.u32(layout.name),
      device: fields.u32(layout.device),
      sourceHash: hashText(fields.exact(layout.sourceHash)),
      localBytes: figure(layout.localBytes),
      privateBytes: figure(layout.privateBytes),
      spillBytes: figure(layout.spillBytes),
      maxWorkGroupSize: figure(layout.largestGroup),
      preferredMultiple: figure(layout.groupMultiple),
      requiredWorkGroupSize: required[0] ? required : null,
    });
  }
}
