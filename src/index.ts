export {
  type LevelZeroInterval,
  type LevelZeroRate,
  type LevelZeroStamp,
  levelZeroDurationNs,
  levelZeroDurationTicks,
  levelZeroHostNs,
  levelZeroTicksSinceSample,
} from "./model/level-zero-time.js";
