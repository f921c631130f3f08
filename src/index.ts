export { CaptureError, record } from "./capture/record.js";
export {
  type LevelZeroInterval,
  type LevelZeroRate,
  type LevelZeroStamp,
  levelZeroDurationNs,
  levelZeroDurationTicks,
  levelZeroHostNs,
  levelZeroTicksSinceSample,
} from "./model/level-zero-time.js";
