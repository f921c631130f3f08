// Serves the page and one trace to this machine alone, under a path that only its user is told.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { systemReason } from "../capture/system-error.js";
import { chooseProcesses, openTrace, type ProcessChoice } from "../model/run/trace.js";
import { pageDocument } from "./document.js";
import { answer, isQuery, type Progress } from "./engine/queries.js";
import { TemporaryIndex } from "./temporary-index.js";

export interface Viewer {
  url: string;
  port: number;
  /** Rejects if the trace cannot be indexed. */
  indexed: Promise<unknown>;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
/** Any port will do, since a tunnel may have another. A name would let a web site reach us by rebinding it. */
const ownHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const PROGRESS_MS = 200;

interface Reply {
  status: number;
  type: string;
  body: string | Uint8Array;
}

const refusal = (status: number, body: string): Reply => ({ status, type: "text/plain; charset=utf-8", body });

const replyWith = (result: unknown): Reply =>
  result instanceof Float64Array
    ? { status: 200, type: "application/octet-stream", body: new Uint8Array(result.buffer) }
    : { status: 200, type: "application/json", body: JSON.stringify(result) };

function isSecret(given: string, secret: string): boolean {
  const bytes = Buffer.from(given);
  return bytes.length === secret.length && timingSafeEqual(bytes, Buffer.from(secret));
}

export async function serve(
  folders: string[],
  { port = 0, ...choice }: ProcessChoice & { port?: number },
): Promise<Viewer> {
  const trace = openTrace(folders);
  chooseProcesses(trace, choice);
  const index = new TemporaryIndex(trace, choice);
  const settled = index.ready.then(
    () => true,
    () => false,
  );
  const secret = randomBytes(16).toString("hex");
  const { head, tail, policy } = pageDocument("server");

  async function replyTo({ method, headers, url = "" }: IncomingMessage): Promise<Reply> {
    if (!ownHost.test(headers.host ?? "")) return refusal(403, "Open this page as 127.0.0.1 or localhost.");
    const [, given = "", name, request = ""] = /^\/([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/.exec(url) ?? [];
    if (!isSecret(given, secret)) return refusal(404, "Use the whole address that queuescope printed.");
    if (method !== "GET") return refusal(405, "Only GET is served.");
    if (!name) return { status: 200, type: "text/html; charset=utf-8", body: head + tail };
    if (name === "progress") {
      const isReady = await Promise.race([settled, sleep(PROGRESS_MS, false)]);
      return replyWith({ isReady, share: index.shareRead } satisfies Progress);
    }
    if (!isQuery(name)) return refusal(404, "There is no such query.");
    return replyWith(answer(await index.ready, name, JSON.parse(decodeURIComponent(request))));
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { status, type, body } = await replyTo(request).catch((error: Error) => refusal(400, error.message));
    response.writeHead(status, {
      "Content-Type": type,
      "Content-Security-Policy": `${policy}; frame-ancestors 'none'`,
      "Cross-Origin-Resource-Policy": "same-origin",
      "Referrer-Policy": "no-referrer",
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-store",
    });
    response.end(body);
  }

  const server = createServer(respond).listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (error) {
    await index.close();
    throw new Error(`cannot listen on port ${port}: ${systemReason(error)}`);
  }
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://${LOOPBACK}:${bound}/${secret}/`,
    port: bound,
    indexed: index.ready,
    close() {
      server.close().closeAllConnections();
      return index.close();
    },
  };
}
