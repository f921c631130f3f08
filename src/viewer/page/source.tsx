// Where answers come from: the server, or the data of an exported page.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { render } from "preact";
import { OpenIndex } from "../engine/open-index.js";
import { answer, type Progress, type QueryName, type Questions } from "../engine/queries.js";

type Name = keyof Questions;
type Asked<Of extends Name> = Parameters<Questions[Of]>[0];
type Told<Of extends Name> = ReturnType<Questions[Of]>;
type Ask = <Of extends Name>(name: Of, request: Asked<Of>) => Promise<Told<Of>>;

const RETRY_MS = 1000;

/** An exported page has its index, and no trace to read again. */
export const hasServer = !document.getElementById("index");

class Unreachable extends Error {}

export const root = document.body.appendChild(document.createElement("div"));

/** Why the latest question had no answer; empty if it had one. */
export const failure = signal("");

async function unpacked(id: string): Promise<Response> {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function ownData(): Promise<Ask> {
  const store = new Uint8Array(await (await unpacked("store")).arrayBuffer());
  const read = (offset: number, bytes: number) => store.subarray(offset, offset + bytes);
  const open = new OpenIndex(await (await unpacked("index")).json(), { read });
  return (async (name: QueryName, request: never) => answer(open, name, request)) as Ask;
}

async function fetched(name: string, request: object) {
  const url = `${location.pathname.replace(/\/$/, "")}/${name}?${encodeURIComponent(JSON.stringify(request))}`;
  const response = await fetch(url).catch(() => {
    throw new Unreachable("The viewer has ended, or cannot be reached. 'queuescope view' starts another.");
  });
  if (!response.ok) throw new Error(await response.text());
  const isJson = response.headers.get("Content-Type") === "application/json";
  return isJson ? response.json() : new Float64Array(await response.arrayBuffer());
}

const Loading = ({ share }: { share: number }) => (
  <label class="loading">
    Indexing the trace: {Math.round(share * 100)}%
    <progress value={share} />
  </label>
);

async function server(): Promise<Ask> {
  for (;;) {
    const { isReady, share }: Progress = await fetched("progress", {});
    if (isReady) return fetched;
    render(<Loading share={share} />, root);
  }
}

async function connect() {
  try {
    const source = await (hasServer ? server() : ownData());
    return { source, contents: await source("contents", {}) };
  } catch (error) {
    render(<p class="loading">{(error as Error).message}</p>, root);
    throw error;
  }
}

const connection = await connect();
export const { contents } = connection;

async function attempt<Of extends Name>(name: Of, request: Asked<Of>): Promise<Told<Of> | Error> {
  try {
    const result = await connection.source(name, request);
    failure.value = "";
    return result;
  } catch (error) {
    failure.value = (error as Error).message;
    return error as Error;
  }
}

export async function ask<Of extends Name>(name: Of, request: Asked<Of>): Promise<Told<Of> | null> {
  const result = await attempt(name, request);
  return result instanceof Error ? null : result;
}

export type Followed<Of extends Name> = { request: Asked<Of>; answer: Told<Of> } | null;

/**
 * The latest answer to a request that depends on signals. One question is out at a time, so none pile up. Where a
 * question fails, the answer before it goes, and it is put again until the server is back.
 */
export function follow<Of extends Name>(name: Of, wanted: () => Asked<Of> | null) {
  const latest = signal<Followed<Of>>(null);
  let next: Asked<Of> | null = null;
  let asked = "null";
  let isBusy = false;
  async function catchUp() {
    isBusy = true;
    while (JSON.stringify(next) !== asked) {
      const request = next;
      asked = JSON.stringify(request);
      const result = await (request && attempt(name, request));
      latest.value = request && !(result instanceof Error) ? { request, answer: result as Told<Of> } : null;
      if (!(result instanceof Unreachable)) continue;
      asked = "null";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    isBusy = false;
  }
  effect(() => {
    next = wanted();
    if (!isBusy) catchUp();
  });
  return latest as ReadonlySignal<Followed<Of>>;
}
