// Perfetto's own trace processor: the WebAssembly build that its web page runs in a worker.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import protobuf from "protobufjs";
import { runtimePrefix } from "../support/paths.js";

const Stream = protobuf
  .parse(`syntax = "proto2";
    message Stream { repeated Rpc messages = 1; }
    message Rpc {
      optional int64 sequence = 1; optional int32 request = 2; optional string fatalError = 5;
      optional bytes traceData = 101; optional Query query = 103;
      optional Appended appended = 201; optional Result result = 203;
    }
    message Query { optional string sql = 1; }
    message Appended { optional string error = 2; }
    message Result { repeated string columns = 1; optional string error = 2; repeated Batch batches = 3; }
    message Batch {
      repeated int32 types = 1 [packed = true]; repeated int64 integers = 2 [packed = true];
      repeated double reals = 3 [packed = true]; optional string texts = 5;
    }`)
  .root.lookupType("Stream");

const Request = { append: 1, finalize: 2, query: 3 };
const Cell = { integer: 2, real: 3, text: 4 };

function engineFolder() {
  const prefix = runtimePrefix("perfetto");
  const files = readdirSync(prefix, { recursive: true, encoding: "utf8" });
  const engine = files.find((file) => file.endsWith("engine_bundle.js"));
  if (!engine) throw new Error(`${prefix} has no trace processor: scripts/setup.sh runtimes installs it`);
  return join(prefix, engine, "..");
}

/** The engine takes its globals for a worker's, and asks for one file. */
async function startEngine() {
  const folder = engineFolder();
  const wasm = readFileSync(join(folder, "trace_processor.wasm"));
  class FileRequest {
    response = wasm;
    open() {}
    send() {}
  }
  const replies: Uint8Array[] = [];
  const port = { postMessage: (data: Uint8Array) => replies.push(data), onmessage(_: { data: Uint8Array }) {} };
  const worker = { location: { href: "" }, onmessage(_: { data: typeof port }) {} };
  const source = readFileSync(join(folder, "engine_bundle.js"), "utf8");
  const quiet = { log() {}, warn() {} };
  new Function("self", "importScripts", "XMLHttpRequest", "console", source)(worker, () => {}, FileRequest, quiet);
  await nextTurn();
  worker.onmessage({ data: port });
  let sequence = 0;
  return (message: object) => {
    port.onmessage({ data: Stream.encode({ messages: [{ sequence: sequence++, ...message }] }).finish() });
    const { messages } = Stream.toObject(Stream.decode(Buffer.concat(replies.splice(0))), {
      longs: Number,
      arrays: true,
    });
    for (const { fatalError, appended, result } of messages) {
      const error = fatalError || appended?.error || result?.error;
      if (error) throw new Error(error);
    }
    return messages;
  };
}

/** Returns a function from SQL to rows. */
export async function loadInPerfetto(traceData: Uint8Array) {
  const send = await startEngine();
  send({ request: Request.append, traceData });
  send({ request: Request.finalize });
  return (sql: string) => {
    const messages = send({ request: Request.query, query: { sql } });
    const cells: (string | number | null)[] = [];
    for (const { result } of messages) {
      for (const { types, integers, reals, texts = "" } of result.batches) {
        const values = {
          [Cell.integer]: integers.values(),
          [Cell.real]: reals.values(),
          [Cell.text]: texts.split("\0").values(),
        };
        for (const type of types) cells.push(values[type]?.next().value ?? null);
      }
    }
    const columns: string[] = messages[0].result.columns;
    return Array.from({ length: cells.length / columns.length }, (_, row) =>
      Object.fromEntries(columns.map((name, column) => [name, cells[row * columns.length + column]])),
    );
  };
}
