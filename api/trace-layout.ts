// The trace format. docs/trace-format.md explains it. Stored traces depend on every number here:
// add at the end of a list, and never reorder or remove.

export const constants = {
  formatVersion: 3,
  pageBytes: 4096,
  slotsOffset: 4096,
  slotCount: 448,
  callTotalsOffset: 32768,
  callTotalsCount: 1024,
  commandTotalsOffset: 98304,
  commandTotalsCount: 1024,
  chunksOffset: 262144,
  maxChunkBytes: 2097152,
  chunkMagic: 0x4b4e4843,
  checkMultiplier: 0x9e3779b1,
  // A record's first word is type | detail << typeBits | check << checkShift.
  typeBits: 5,
  checkShift: 20,
  // Types from this one on do not fit the first word, which then has this value. The second word holds the type.
  extendedType: 31,
  // A command's form is direction | dimensions << directionBits.
  directionBits: 4,
  // A call's detail is function | backend << functionBits | CallFlag.
  functionBits: 10,
  firstLevelZeroFunction: 384,
  // The header holds how long this many readings of the clock took.
  timedClockReads: 32,
  maxDevices: 1024,
  // A stack's frame is module << frameOffsetBits | offset.
  frameOffsetBits: 48,
};

/** Each member's value is its position. */
export const enums = {
  RecordType: [
    "none",
    "call",
    "longCall",
    "chunk",
    "thread",
    "name",
    "device",
    "notice",
    "command",
    "stamps",
    "outcome",
    "timerSample",
    "userEvent",
    "polling",
    "commandBuffer",
    "recordedCommand",
    "levelZeroStamps",
    "build",
    "module",
    "stack",
    "commandStack",
    "arguments",
    "range",
    "pause",
    "allocation",
    "deallocation",
    "leak",
    "compilation",
    "kernel",
    "upload",
    "briefCall",
  ],
  BackendCode: ["host", "cpu", "gpu", "accelerator", "custom"],
  ApiCode: ["opencl", "levelZero"],
  DirectionCode: ["none", "hostToDevice", "deviceToHost", "deviceToDevice", "hostToHost", "fill", "unknown"],
  Stamp: ["queued", "submit", "start", "end", "complete"],
  StageCode: ["queued", "submitted", "running", "children", "untilStart"],
  EndCode: ["unseen", "exit", "exec"],
  StopCode: ["none", "summary", "maxSize", "diskFull", "fileError"],
  RangeAction: ["push", "pop", "mark"],
  UploadCode: ["unknown", "changed", "repeated", "repeatedAfterKernel"],
  NoticeCode: [
    "untracedExtension",
    "unknownRevision",
    "noTracingLayer",
    "includePattern",
    "excludePattern",
    "matchedPattern",
  ],
  LossCode: [
    "none",
    "noEvent",
    "unprofiledQueue",
    "backlog",
    "abandoned",
    "badStamps",
    "replayInTotals",
    "totalsFull",
    "queueTotalsFull",
    "namesFull",
    "untrackedObject",
    "longWaitList",
    "sharedEvent",
    "reusedEvent",
    "overlappingExecution",
    "changeableList",
    "unknownList",
    "noStamps",
    "noOwnEvent",
    "wrapInTotals",
    "filtered",
    "unsampled",
    "unsavedProgram",
  ],
};

/** Each member's value is one bit, counted from `firstBit`. */
export const flags = {
  CallFlag: { firstBit: 13, members: ["blocking", "nested"] },
  CaptureFlag: {
    firstBit: 0,
    members: [
      "summary",
      "apiOnly",
      "unroll",
      "cycleCounter",
      "stacks",
      "args",
      "savePrograms",
      "hashTransfers",
      "kernelFilter",
      "sample",
      "windows",
    ],
  },
  MemoryFlag: { firstBit: 0, members: ["host", "shared", "address", "anyDevice"] },
  CompilationFlag: { firstBit: 0, members: ["asynchronous", "optionsCut", "logCut", "hasCallback", "fromCallback"] },
  CommandFlag: {
    firstBit: 0,
    // `drawn`: under --sample it took part in the draw, and was drawn.
    members: [
      ...["hasBytes", "wideSizes", "outOfOrder", "hidden", "replay", "afterMarker", "unrolled", "hasSyncPoint"],
      ...["drawn"],
    ],
  },
};

/** Fields are "type name" or "type name[length]", without padding between them. */
export const tables = {
  clockSample: "u64 ticks, u64 ns, u32 check, u32 unused",
  header: `char magic[8], u32 version, u32 identityCheck,
    u32 pid, i32 rank, u32 options, u16 sampleOneIn, u16 clockReadsTicks,
    u64 birth, u64 startWallNs, u64 startMonotonicNs,
    char host[64], char program[256],
    clockSample samples[3],
    u32 end, i32 exitCode, u64 endTicks, u32 stop, u32 threads, u64 stopTicks, u64 fileBytes, u64 sharedRecords,
    u64 totalsEntries, u64 losses[128]`,
  threadSlot: "u32 tid, u32 taken, u64 openCall, u64 records, u64 shortUntil, u64 unused[4]",
  callTotals: "u64 key, u64 calls, u64 errors, u64 ticks, u64 invertedMin, u64 max, u64 check, u64 unused",
  commandTotals: `u64 key, u64 count, u64 bytes, u64 timedBytes, u64 failed, u64 untimed, u64 derived,
    u64 invertedMin, u64 max, u64 stageCounts[5], u64 stageTotals[5], u64 check`,
};

const command = "u32 id, u32 queue, u32 name, u16 function, u16 device, u16 flags, u8 untimed, u8 form …";

/** What follows a record's first word. A trailing "…" marks a record with further words. */
export const records = {
  call: "u32 object, u32 startLow, u32 ticks",
  // On the object of the call before it, and `sinceStart` ticks after that call's start.
  briefCall: "u16 sinceStart, u16 ticks",
  // A further word is the id of the call's stack.
  longCall: "u32 detail, u32 object, i32 result, u64 start, u64 ticks …",
  chunk: "u32 magic, u32 bytes, u32 tid, u64 ticks",
  thread: "u32 tid",
  name: "u32 id, u32 bytes …",
  device: `u32 id, u32 api, u32 backend, u32 name, u32 platformName, u32 platformIndex, u32 index, u32 parent,
    u64 hz, u32 kernelBits, u32 clockBits`,
  notice: "u32 code, u32 name",
  command,
  stamps: "u32 id, u64 seen, u64 queued, u32 steps[4]",
  outcome: "u32 id, u64 seen, i32 status, u16 refused, u16 untimed, u64 stamps[5]",
  timerSample: "u32 device, u64 deviceTime, u64 before, u64 after",
  userEvent: "u32 id, i32 status, u64 ticks",
  // The check leaves out the last two fields, which change for as long as the loop runs.
  polling: "u32 detail, u32 object, u64 start, u64 end, u64 calls",
  commandBuffer: "u32 number, u32 revision",
  // `awaited` is when the wait that returned at `seen` began; `seen` itself where no wait showed the command's end.
  levelZeroStamps: "u32 id, u64 seen, u64 awaited, u64 appended, u64 global[2], u64 context[2]",
  // Here `id` is its sync point, `queue` its buffer's number, and the wait list holds sync points.
  recordedCommand: command,
  // The file's size and time identify a module that has no build id. Its path follows, padded with zeros.
  module: "u32 id, u64 loadAddress, u64 fileBytes, u64 modifiedNs, u32 buildIdBytes, u8 buildId[32] …",
  // Then a u64 for each frame, innermost first.
  stack: "u32 id, u16 depth, u16 isWhole …",
  // For a command that was appended to its list by an earlier call than the one that submits it.
  commandStack: "u32 id, u32 stack",
  // Follows a call that compiled something: a hash of its input, options and device.
  build: "u64 fingerprint",
  // Follows a call under --args.
  arguments: "u32 function …",
  range: "u32 action, u32 name, u64 ticks",
  pause: "u32 isPaused, u64 ticks",
  allocation: "u32 id, u16 function, u16 device, u32 flags, u32 stack, u64 bytes, u64 ticks",
  deallocation: "u32 id, u64 ticks",
  // Written at exit. The last has function 0, and counts the others.
  leak: "u32 function, u32 stack, u64 count, u64 bytes",
  // Three texts follow without a gap: the options, the log, and the names of saved files, each ending in a line feed.
  compilation: `u32 program, u16 function, u16 flags, i32 result, u32 stack, u64 start, u64 end, u64 sourceHash,
    u32 optionsBytes, u32 logBytes, u32 filesBytes …`,
  // A figure that the driver does not give has all its bits set.
  kernel: `u32 name, u32 device, u64 sourceHash, u32 localBytes, u32 privateBytes, u32 spillBytes,
    u32 largestGroup, u32 groupMultiple, u32 requiredGroup[3]`,
  // Under --hash-transfers. It is about the command of that position among those of the call that began at `start`.
  upload: "u32 verdict, u32 position, u64 start",
};
