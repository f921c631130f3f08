// Serves a page to this machine alone, under a path that only its user is told.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { systemReason } from "../capture/system-error.js";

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

export interface Reply {
  status: number;
  type: string;
  body: string | Uint8Array;
}

export const refusal = (status: number, body: string): Reply => ({ status, type: "text/plain; charset=utf-8", body });

export const replyWith = (result: unknown): Reply =>
  result instanceof Float64Array
    ? { status: 200, type: "application/octet-stream", body: new Uint8Array(result.buffer) }
    : { status: 200, type: "application/json", body: JSON.stringify(result) };

function isSecret(given: string, secret: string): boolean {
  const bytes = Buffer.from(given);
  return bytes.length === secret.length && timingSafeEqual(bytes, Buffer.from(secret));
}

export interface Site extends Pick<Viewer, "indexed" | "close"> {
  page: string;
  policy: string;
  /** `request` is JSON. */
  replyTo(name: string, request: string): Promise<Reply>;
}

/** It closes the site when it is closed itself, or cannot listen. */
export async function listen(site: Site, port = 0): Promise<Viewer> {
  const secret = randomBytes(16).toString("hex");

  async function replyTo({ method, headers, url = "" }: IncomingMessage): Promise<Reply> {
    if (!ownHost.test(headers.host ?? "")) return refusal(403, "Open this page as 127.0.0.1 or localhost.");
    const [, given = "", name, request = ""] = /^\/([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/.exec(url) ?? [];
    if (!isSecret(given, secret)) return refusal(404, "Use the whole address that queuescope printed.");
    if (method !== "GET") return refusal(405, "Only GET is served.");
    if (!name) return { status: 200, type: "text/html; charset=utf-8", body: site.page };
    return site.replyTo(name, decodeURIComponent(request));
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { status, type, body } = await replyTo(request).catch((error: Error) => refusal(400, error.message));
    response.writeHead(status, {
      "Content-Type": type,
      "Content-Security-Policy": `${site.policy}; frame-ancestors 'none'`,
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
    await site.close();
    throw new Error(`cannot listen on port ${port}: ${systemReason(error)}`);
  }
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://${LOOPBACK}:${bound}/${secret}/`,
    port: bound,
    indexed: site.indexed,
    close() {
      server.close().closeAllConnections();
      return site.close();
    },
  };
}
