// Serves the page and one trace.
import { setTimeout as sleep } from "node:timers/promises";
import { chooseProcesses, openTrace, type ProcessChoice } from "../model/run/trace.js";
import { pageDocument } from "./document.js";
import { answer, isQuery, type Progress } from "./engine/queries.js";
import { listen, type Reply, refusal, replyWith, type Viewer } from "./loopback.js";
import { TemporaryIndex } from "./temporary-index.js";

const PROGRESS_MS = 200;

export async function serve(
  folders: string[],
  { port, ...choice }: ProcessChoice & { port?: number },
): Promise<Viewer> {
  const trace = openTrace(folders);
  chooseProcesses(trace, choice);
  const index = new TemporaryIndex({ folders, trace, choice });
  const settled = index.ready.then(
    () => true,
    () => false,
  );
  async function replyTo(name: string, request: string): Promise<Reply> {
    if (name === "progress") {
      const isReady = await Promise.race([settled, sleep(PROGRESS_MS, false)]);
      return replyWith({ isReady, share: index.shareRead } satisfies Progress);
    }
    if (name === "overview" || name === "launchArguments")
      return replyWith(await index.askTrace(name, JSON.parse(request) as never));
    if (!isQuery(name)) return refusal(404, "There is no such query.");
    return replyWith(answer(await index.ready, name, JSON.parse(request)));
  }
  const { head, tail, policy } = pageDocument("server");
  return listen({ page: head + tail, policy, replyTo, indexed: index.ready, close: () => index.close() }, port);
}
