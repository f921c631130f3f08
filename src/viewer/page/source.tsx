// Where answers come from: the server, or the data of an exported page.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { render } from "preact";
import { OpenIndex } from "../engine/open-index.js";
import { type Answer, answer, type Progress, type QueryName, type Request } from "../engine/queries.js";

type Ask = <Name extends QueryName>(name: Name, request: Request<Name>) => Promise<Answer<Name>>;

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
  return async (name, request) => answer(open, name, request);
}

async function fetched(name: string, request: object) {
  const url = `${location.pathname.replace(/\/$/, "")}/${name}?${encodeURIComponent(JSON.stringify(request))}`;
  const response = await fetch(url).catch(() => {
    throw new Error("The viewer has ended, or cannot be reached. 'queuescope view' starts another.");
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
    const source = await (document.getElementById("index") ? ownData() : server());
    return { source, contents: await source("contents", {}) };
  } catch (error) {
    render(<p class="loading">{(error as Error).message}</p>, root);
    throw error;
  }
}

const connection = await connect();
export const { contents } = connection;

export async function ask<Name extends QueryName>(name: Name, request: Request<Name>): Promise<Answer<Name> | null> {
  try {
    const result = await connection.source(name, request);
    failure.value = "";
    return result;
  } catch (error) {
    failure.value = (error as Error).message;
    return null;
  }
}

export type Followed<Name extends QueryName> = { request: Request<Name>; answer: Answer<Name> } | null;

/** The latest answer to a request that depends on signals. One question is out at a time, so none pile up. */
export function follow<Name extends QueryName>(name: Name, wanted: () => Request<Name> | null) {
  const latest = signal<Followed<Name>>(null);
  let next: Request<Name> | null = null;
  let asked = "null";
  let isBusy = false;
  async function catchUp() {
    isBusy = true;
    while (JSON.stringify(next) !== asked) {
      const request = next;
      asked = JSON.stringify(request);
      const result = await (request && ask(name, request));
      if (!(request && failure.peek())) latest.value = request && { request, answer: result as Answer<Name> };
    }
    isBusy = false;
  }
  effect(() => {
    next = wanted();
    if (!isBusy) catchUp();
  });
  return latest as ReadonlySignal<Followed<Name>>;
}
