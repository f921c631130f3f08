// Written by `npm run generate` from api/.
export const formatVersion = 2;
export const pageBytes = 4096;
export const slotsOffset = 4096;
export const slotCount = 448;
export const callTotalsOffset = 32768;
export const callTotalsCount = 1024;
export const commandTotalsOffset = 98304;
export const commandTotalsCount = 1024;
export const chunksOffset = 262144;
export const maxChunkBytes = 2097152;
export const chunkMagic = 1263421507;
export const checkMultiplier = 2654435761;
export const typeBits = 5;
export const checkShift = 20;
export const functionBits = 10;
export const firstLevelZeroFunction = 384;
export const maxDevices = 1024;
export const frameOffsetBits = 48;

export const RecordType = { none: 0, call: 1, longCall: 2, chunk: 3, thread: 4, name: 5, device: 6, notice: 7, command: 8, stamps: 9, outcome: 10, timerSample: 11, userEvent: 12, polling: 13, commandBuffer: 14, recordedCommand: 15, levelZeroStamps: 16, build: 17, module: 18, stack: 19, commandStack: 20, arguments: 21, range: 22, pause: 23 } as const;
export const BackendCode = { host: 0, cpu: 1, gpu: 2, accelerator: 3, custom: 4 } as const;
export const ApiCode = { opencl: 0, levelZero: 1 } as const;
export const DirectionCode = { none: 0, hostToDevice: 1, deviceToHost: 2, deviceToDevice: 3, hostToHost: 4, fill: 5, unknown: 6 } as const;
export const Stamp = { queued: 0, submit: 1, start: 2, end: 3, complete: 4 } as const;
export const StageCode = { queued: 0, submitted: 1, running: 2, children: 3, untilStart: 4 } as const;
export const EndCode = { unseen: 0, exit: 1, exec: 2 } as const;
export const StopCode = { none: 0, summary: 1, maxSize: 2, diskFull: 3, fileError: 4 } as const;
export const RangeAction = { push: 0, pop: 1, mark: 2 } as const;
export const NoticeCode = { untracedExtension: 0, unknownRevision: 1, noTracingLayer: 2 } as const;
export const LossCode = { none: 0, noEvent: 1, unprofiledQueue: 2, backlog: 3, abandoned: 4, badStamps: 5, replayInTotals: 6, totalsFull: 7, queueTotalsFull: 8, namesFull: 9, untrackedObject: 10, longWaitList: 11, sharedEvent: 12, reusedEvent: 13, overlappingExecution: 14, changeableList: 15, unknownList: 16, noStamps: 17, noOwnEvent: 18, wrapInTotals: 19, filtered: 20, unsampled: 21 } as const;
export const CallFlag = { blocking: 8192, nested: 16384 } as const;
export const CaptureFlag = { summary: 1, apiOnly: 2, unroll: 4, cycleCounter: 8, stacks: 16, args: 32, savePrograms: 64, hashTransfers: 128, kernelFilter: 256, sample: 512 } as const;
export const CommandFlag = { hasBytes: 1, wideSizes: 2, outOfOrder: 4, hidden: 8, replay: 16, afterMarker: 32, unrolled: 64, hasSyncPoint: 128 } as const;

// Offsets and sizes in bytes.
export const clockSampleLayout = { ticks: 0, ns: 8, check: 16, unused: 20, size: 24 } as const;
export const headerLayout = { magic: 0, version: 8, identityCheck: 12, pid: 16, rank: 20, options: 24, unused: 28, birth: 32, startWallNs: 40, startMonotonicNs: 48, host: 56, program: 120, samples: 376, end: 448, exitCode: 452, endTicks: 456, stop: 464, threads: 468, stopTicks: 472, fileBytes: 480, sharedRecords: 488, losses: 496, totalsEntries: 752, size: 760 } as const;
export const threadSlotLayout = { tid: 0, taken: 4, openCall: 8, records: 16, unused: 24, size: 64 } as const;
export const callTotalsLayout = { key: 0, calls: 8, errors: 16, ticks: 24, invertedMin: 32, max: 40, check: 48, unused: 56, size: 64 } as const;
export const commandTotalsLayout = { key: 0, count: 8, bytes: 16, timedBytes: 24, failed: 32, untimed: 40, derived: 48, invertedMin: 56, max: 64, stageCounts: 72, stageTotals: 112, check: 152, size: 160 } as const;
export const callRecordLayout = { head: 0, object: 4, startLow: 8, ticks: 12, size: 16 } as const;
export const longCallRecordLayout = { head: 0, detail: 4, object: 8, result: 12, start: 16, ticks: 24, size: 32 } as const;
export const chunkRecordLayout = { head: 0, magic: 4, bytes: 8, tid: 12, ticks: 16, size: 24 } as const;
export const threadRecordLayout = { head: 0, tid: 4, size: 8 } as const;
export const nameRecordLayout = { head: 0, id: 4, bytes: 8, size: 12 } as const;
export const deviceRecordLayout = { head: 0, id: 4, api: 8, backend: 12, name: 16, platformName: 20, platformIndex: 24, index: 28, parent: 32, hz: 36, kernelBits: 44, clockBits: 48, size: 52 } as const;
export const noticeRecordLayout = { head: 0, code: 4, name: 8, size: 12 } as const;
export const commandRecordLayout = { head: 0, id: 4, queue: 8, name: 12, function: 16, device: 18, flags: 20, untimed: 21, direction: 22, dimensions: 23, size: 24 } as const;
export const stampsRecordLayout = { head: 0, id: 4, seen: 8, queued: 16, steps: 24, size: 40 } as const;
export const outcomeRecordLayout = { head: 0, id: 4, seen: 8, status: 16, refused: 20, untimed: 22, stamps: 24, size: 64 } as const;
export const timerSampleRecordLayout = { head: 0, device: 4, deviceTime: 8, before: 16, after: 24, size: 32 } as const;
export const userEventRecordLayout = { head: 0, id: 4, status: 8, ticks: 12, size: 20 } as const;
export const pollingRecordLayout = { head: 0, detail: 4, object: 8, start: 12, end: 20, calls: 28, size: 36 } as const;
export const commandBufferRecordLayout = { head: 0, number: 4, revision: 8, size: 12 } as const;
export const levelZeroStampsRecordLayout = { head: 0, id: 4, seen: 8, awaited: 16, appended: 24, global: 32, context: 48, size: 64 } as const;
export const recordedCommandRecordLayout = { head: 0, id: 4, queue: 8, name: 12, function: 16, device: 18, flags: 20, untimed: 21, direction: 22, dimensions: 23, size: 24 } as const;
export const moduleRecordLayout = { head: 0, id: 4, loadAddress: 8, fileBytes: 16, modifiedNs: 24, buildIdBytes: 32, buildId: 36, size: 68 } as const;
export const stackRecordLayout = { head: 0, id: 4, depth: 8, isWhole: 10, size: 12 } as const;
export const commandStackRecordLayout = { head: 0, id: 4, stack: 8, size: 12 } as const;
export const buildRecordLayout = { head: 0, fingerprint: 4, size: 12 } as const;
export const argumentsRecordLayout = { head: 0, function: 4, size: 8 } as const;
export const rangeRecordLayout = { head: 0, action: 4, name: 8, ticks: 12, size: 20 } as const;
export const pauseRecordLayout = { head: 0, isPaused: 4, ticks: 8, size: 16 } as const;

/** By RecordType. */
export const shortestRecordBytes = [Infinity, callRecordLayout.size, longCallRecordLayout.size, chunkRecordLayout.size, threadRecordLayout.size, nameRecordLayout.size, deviceRecordLayout.size, noticeRecordLayout.size, commandRecordLayout.size, stampsRecordLayout.size, outcomeRecordLayout.size, timerSampleRecordLayout.size, userEventRecordLayout.size, pollingRecordLayout.size, commandBufferRecordLayout.size, recordedCommandRecordLayout.size, levelZeroStampsRecordLayout.size, buildRecordLayout.size, moduleRecordLayout.size, stackRecordLayout.size, commandStackRecordLayout.size, argumentsRecordLayout.size, rangeRecordLayout.size, pauseRecordLayout.size];
