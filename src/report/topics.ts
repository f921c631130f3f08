import { appliedTopic } from "./applied/topic.js";
import { blockingCallsTopic } from "./blocking-calls/topic.js";
import { breakdownTopic, criticalPathTopic } from "./breakdown/topic.js";
import { buffersTopic } from "./buffers/topic.js";
import { buildsTopic, failedBuildsTopic } from "./builds/topic.js";
import { callSitesTopic } from "./call-sites/topic.js";
import { clocksTopic } from "./clocks/topic.js";
import { commandBuffersTopic } from "./command-buffers/topic.js";
import { commandsTopic, stagesTopic } from "./commands/topic.js";
import { deviceUsageTopic } from "./device-usage/topic.js";
import { errorsTopic } from "./errors/topic.js";
import { findingsTopic } from "./findings/topic.js";
import { functionsTopic } from "./functions/topic.js";
import { hostFunctionsTopic } from "./host-functions/topic.js";
import { kernelsTopic } from "./kernels/topic.js";
import { leaksTopic } from "./leaks/topic.js";
import { memoryTopic } from "./memory/topic.js";
import { overheadTopic } from "./overhead/topic.js";
import { phasesTopic } from "./phases/topic.js";
import { openCallsTopic, processesTopic } from "./processes/topic.js";
import { rangesTopic } from "./ranges/topic.js";
import type { Topic } from "./topic.js";
import { uploadsTopic } from "./uploads/topic.js";
/** In reading order. */
export const topics: Topic[] = [
  appliedTopic,
  openCallsTopic,
  breakdownTopic,
  phasesTopic,
  findingsTopic,
  errorsTopic,
  failedBuildsTopic,
  rangesTopic,
  hostFunctionsTopic,
  callSitesTopic,
  commandsTopic,
  functionsTopic,
  blockingCallsTopic,
  buffersTopic,
  uploadsTopic,
  kernelsTopic,
  buildsTopic,
  memoryTopic,
  leaksTopic,
  deviceUsageTopic,
  criticalPathTopic,
  commandBuffersTopic,
  stagesTopic,
  clocksTopic,
  processesTopic,
  overheadTopic,
];
