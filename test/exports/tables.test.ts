// The Parquet export as DuckDB reads it, and the sql command.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { headerLayout } from "../../src/format/generated/layout.js";
import { checkWords } from "../../src/format/words.js";
import { openTrace, record, summarize, TraceError } from "../../src/index.js";
import { writeParquet } from "../../src/output/parquet.js";
import { views } from "../../src/sql/views.js";
import { forged, pick, seededRandom } from "../fuzz/mutations.js";
import { background } from "../support/background.js";
import { openclProgram } from "../support/compile.js";
import { docExamples, docPage } from "../support/doc-examples.js";
import { unpackFixture } from "../support/fixture.js";
import { limitsProgram, quietDriver, traced, traceFiles } from "../support/limits.js";
import { root, scratchFolder } from "../support/paths.js";
import { cli, queuescope, run } from "../support/run.js";
import { pocl } from "../support/runtimes.js";
import { scriptedOpencl } from "../support/scripted-opencl.js";
import { ms, TraceBuilder } from "../support/trace-builder.js";

const work = mkdtempSync(join(tmpdir(), "queuescope-tables-"));
const tour = join(work, "trace");
beforeAll(async () => {
  const options = { output: tour, stacks: true, env: { ...process.env, ...pocl.env } };
  expect(await record([openclProgram("tables-tour")], options)).toMatchObject({ exitCode: 0 });
  writeParquet([tour], {}, join(work, "tables"));
});
afterAll(() => rmSync(work, { recursive: true, force: true }));

const safe = (value) => (typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value);

/** Exports a trace, and gives a way to query the files. */
async function exported(folder, options = {}) {
  const tables = join(scratchFolder(), "tables");
  const omissions = writeParquet([folder], options, tables);
  const connection = await (await DuckDBInstance.create()).connect();
  for (const { name } of views) await connection.run(`create view ${name} as from '${tables}/${name}/**/*.parquet'`);
  const query = async (text) => (await connection.runAndReadAll(text)).getRowsJS().map((row) => row.map(safe));
  return { tables, omissions, query };
}

function sumsBy(rows, key, fields) {
  const sums = new Map();
  for (const row of rows)
    sums.set(
      key(row),
      fields.map((field, at) => row[field] + (sums.get(key(row))?.[at] ?? 0)),
    );
  return [...sums].map(([name, values]) => [name, ...values]).sort();
}

async function expectTheReportsSums(folder) {
  const report = summarize(folder);
  const { query, omissions } = await exported(folder);
  const functions = sumsBy(report.functions, (row) => row.name + row.backend, ["calls", "errors", "totalNs"]);
  const singleCalls = "select function, backend, 1 calls, (result <> 0)::int errors, duration_ns total_ns from calls";
  for (const source of ["functions", `(${singleCalls} union all by name from call_totals)`]) {
    const rows = await query(
      `select function || backend, sum(calls), sum(errors), sum(total_ns) from ${source} group by 1`,
    );
    expect(rows.sort()).toEqual(functions);
  }
  const all = `(select *, 1 commands, (outcome = 'timed')::int timed, coalesce(duration_ns, 0) total_ns from commands
    union all by name from command_totals)`;
  const commands = await query(
    `select name, sum(commands), sum(timed), sum(total_ns), sum(bytes) from ${all} group by 1`,
  );
  expect(commands.sort()).toEqual(sumsBy(report.commands, (row) => row.name, ["count", "timed", "totalNs", "bytes"]));
  const deviceNs = `(select coalesce(sum(total_ns), 0) from ${all} c where occupies_device and c.process = p.process)`;
  expect(
    await query(`select host, pid, rank, ending, timeline_stops_ns, ${deviceNs} from processes p order by process`),
  ).toEqual(
    report.processes.map((row) => [row.host, row.pid, row.rank, row.end.how, row.timelineStopsNs, row.deviceNs]),
  );
  expect(
    await query(
      "select process, queue, position, is_out_of_order from queues join devices using (process, device) order by all",
    ),
  ).toEqual(report.queues.map((row) => [row.process, row.queue, report.devices[row.device].position, row.outOfOrder]));
  expect(await query("from losses")).toEqual(omissions.losses.map(Object.values));
  expect(await query("from notes")).toEqual(
    omissions.notes.map(({ id, message, severity }) => [id, message, severity]),
  );
  return { report, query, omissions };
}

/** Saves a story as the file of a process on a host of that name. Each has the same pid. */
function saveOnHost(builder, host, folder) {
  const [path] = traceFiles(builder.save(scratchFolder()));
  const words = new Uint32Array(new Uint8Array(readFileSync(path)).buffer);
  Buffer.from(host, "latin1").copy(Buffer.from(words.buffer), headerLayout.host);
  const [first, end] = [headerLayout.pid / 4, headerLayout.samples / 4];
  words[headerLayout.identityCheck / 4] = checkWords(1, words, first, end - first);
  writeFileSync(path, words);
  renameSync(path, join(folder, `${String(readdirSync(folder).length).padStart(2, "0")}.qst`));
}

describe("the Parquet export", () => {
  test.each(["opencl-v1", "level-zero-v1"])("of the processes of %s adds up to the report", async (name) => {
    const { report, omissions } = await expectTheReportsSums(unpackFixture(name, scratchFolder()));
    expect(report.processes.length).toBeGreaterThan(1);
    expect(omissions.losses.map(({ reason }) => reason).sort()).toEqual(
      report.losses.map(({ reason }) => reason).sort(),
    );
  });

  test("adds up where the timeline stopped, and says what has no rows", async () => {
    const { folder } = await traced([limitsProgram(), "launch", "12000", "100"], { env: quietDriver(), maxBytes: 1e6 });
    const { query, omissions } = await expectTheReportsSums(folder);
    const [[rows]] = await query("select count(*) from commands");
    expect(rows).toBeGreaterThan(0);
    const note = omissions.notes.find(({ id }) => id === "commands-in-totals");
    expect(note.message).toContain(`singly: ${(12000 - rows).toLocaleString("en-US")},`);
  });

  test("has ranges, wait lists, memory, stacks, errors and folded polls", async () => {
    const { query, omissions } = await expectTheReportsSums(tour);
    expect(omissions.notes.map(({ id }) => id)).toContain("calls-in-totals");
    expect(await query("select kind, name from ranges order by start_ns")).toEqual([
      ["range", "upload"],
      ["range", "solve"],
      ["mark", "done"],
    ]);
    expect(
      await query("select name, is_user_event from waits join commands using (process, command) order by command, 2"),
    ).toEqual([
      ["clEnqueueWriteBuffer", true],
      ["advance", false],
      ["advance", true],
    ]);
    expect(await query("select bytes from memory order by time_ns")).toEqual([[65536], [0]]);
    expect(await query("select function, result, error from calls where result <> 0")).toEqual([
      ["clFlush", -36, "CL_INVALID_COMMAND_QUEUE"],
    ]);
    expect(await query("select function from calls join queues using (process, object) where is_blocking")).toEqual([
      ["clFinish"],
    ]);
  });

  test("keeps unsigned stamps exact", async () => {
    const driver = scriptedOpencl({ devices: [{ epochNs: 2n ** 63n + 12345n }] });
    const { folder } = await traced([openclProgram("scripted-work"), "a:10:2", "stuck"], { env: driver.env });
    const { query } = await exported(folder);
    expect(
      await query("select queued_raw, submit_raw, start_raw, end_raw, complete_raw from stamps order by command"),
    ).toEqual([...driver.records().map(({ stamps }) => stamps), Array(5).fill(null)]);
  });

  test("keeps any host's name text, inside its folder, and processes with one pid apart", async () => {
    const hostsAndLabels = [
      [
        ["7", "007", "7"],
        ["_7", "_007", "_7"],
      ],
      [["2026-01-02"], ["_2026-01-02"]],
      [
        ["NULL", "", "_x"],
        ["_NULL", "_", "__x"],
      ],
      [
        ["../../up", "a=b/c*'%41 \n", "\xff".repeat(63)],
        ["_../../up", "a=b/c*'%41 \n", `_${"?".repeat(63)}`],
      ],
    ];
    for (const [hosts, labels] of hostsAndLabels) {
      const folder = scratchFolder();
      // Processes that share a host, a pid and a start would be copies of one.
      for (const [at, host] of hosts.entries())
        saveOnHost(new TraceBuilder({ startNs: at + 1 }).call("clFlush", 5), host, folder);
      const { query, tables } = await exported(folder);
      expect(await query("select host, process from calls order by process")).toEqual(
        labels.map((label, at) => [label, at]),
      );
      expect(await query("select count(name) from commands")).toEqual([[0]]);
      expect(readdirSync(tables).sort()).toEqual(views.map(({ name }) => name).sort());
    }
  });

  test("chooses a rank and a time, and spans row groups", async () => {
    const folder = scratchFolder();
    for (const rank of [0, 1]) {
      const builder = new TraceBuilder({ rank });
      for (let call = 0; call < 50_000; call++) builder.call("clFlush", 1000);
      builder.kernel("late", ms);
      builder.finish().save(folder);
    }
    const { query, omissions } = await exported(folder, { rank: 1, fromNs: 10 * ms + 1, toNs: 45 * ms - 1 });
    expect(
      await query("select process, rank, count(distinct start_ns), min(start_ns), max(end_ns) from calls group by all"),
    ).toEqual([[1, 1, 35_000, 10 * ms, 45 * ms]]);
    expect(await query("from commands")).toEqual([]);
    expect(omissions.notes.map(({ id }) => id)).toEqual(["time-window"]);
  });

  test("and the library read forged traces without a crash", () => {
    const originals = ["opencl-v1", "level-zero-v1"].flatMap((name) =>
      traceFiles(unpackFixture(name, scratchFolder())),
    );
    const folder = scratchFolder();
    let read = 0;
    for (let seed = 0; seed < Number(process.env.QUEUESCOPE_FUZZ_CASES ?? 60); seed++) {
      const random = seededRandom(seed);
      writeFileSync(join(folder, "forged.qst"), forged(random, readFileSync(pick(random, originals))));
      try {
        writeParquet([folder], {}, join(folder, "tables"));
        read += [...openTrace(folder).commands()].length;
      } catch (error) {
        if (!(error instanceof TraceError)) throw new Error(`seed ${seed}`, { cause: error });
      }
      rmSync(join(folder, "tables"), { recursive: true, force: true });
    }
    expect(read).toBeGreaterThan(0);
  });
});

describe("sql", () => {
  const sql = (query, ...flags) => queuescope(["sql", "trace", query, ...flags], { cwd: work });
  const rowsOf = (query) => {
    const { status, stdout, stderr } = sql(query, "--format", "json");
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };

  test("the manual's examples give the report's figures", () => {
    const report = summarize(tour);
    const [kernel, upload] = ["advance", "clEnqueueWriteBuffer"].map((name) =>
      report.commands.find((row) => row.name === name),
    );
    const source = readFileSync(join(root, "test/programs/tables-tour.c"), "utf8").split("\n");
    const line = source.findIndex((text) => text.endsWith("@finish")) + 1;
    const containing = (...rows) => expect.arrayContaining(rows.map((row) => expect.objectContaining(row)));
    expect(docExamples("scripting.md", "sql").map(rowsOf)).toEqual([
      [{ display_name: "advance", global_size: "64", launches: 5, median_ns: kernel.p50Ns, max_ns: kernel.maxNs }],
      containing({ function: "clEnqueueWriteBuffer", bytes: upload.bytes }),
      report.commands.map(({ name, totalNs }) => ({ name, total_ns: totalNs })),
      containing({ name: "solve", device_ns: kernel.totalNs }, { name: "upload", device_ns: upload.totalNs }),
      containing({ line, function: "clFinish", calls: 1 }),
      containing({ name: "advance", waited_for: "clEnqueueWriteBuffer" }),
      containing({ name: report.devices[kernel.device].name, peak_bytes: 65536 }),
      containing({ device_ns: report.processes[0].deviceNs }),
    ]);
  });

  test("its tables are the exported ones, and the manual and --tables list their columns", () => {
    const listed = queuescope(["sql", "--tables"]).stdout;
    const checks = views.map(({ name, columns }) => {
      const names = Object.keys(columns).filter((column) => column !== "host" && column !== "process");
      expect(docPage("reference/tables.md")).toMatch(
        new RegExp(`^## ${name}\\n\\n.*\\n\\n\`${names.join("` \\w+, `")}\``, "m"),
      );
      expect(listed).toMatch(new RegExp(`^${name}: .*\\n +${names.join(":\\w+\\s+")}:`, "m"));
      // No name needs quotes.
      const [ours, files] = [name, `'tables/${name}/**/*.parquet'`].map((from) => `select ${names} from ${from}`);
      return `select count(*) n from ((${ours} except all ${files}) union all (${files} except all ${ours}))`;
    });
    expect(rowsOf(checks.join(" union all "))).toEqual(views.map(() => ({ n: 0 })));
  });

  test("integers stay exact and text stays text, in each format", () => {
    const builder = new TraceBuilder();
    builder.kernel("=a,\x1b[2J\n", 1500);
    const folder = builder.finish().save(scratchFolder());
    const query = "select name, -duration_ns n, 9007199254740993 n, 1.50 d, [2::bigint] l, rank from commands";
    const output = (format) => queuescope(["sql", folder, "-", "-f", format], { input: query }).stdout;
    expect(output("table").split("\n")).toEqual([
      "name                n                 n     d  l    rank",
      "=a,\\x1b[2J\\x0a  -1500  9007199254740993  1.50  [2]  NULL",
      "",
    ]);
    expect(output("CSV")).toBe(`name,n,n,d,l,rank\n"'=a,\\x1b[2J\\x0a",-1500,9007199254740993,1.50,[2],\n`);
    const json = output("json");
    expect(json).not.toContain("\x1b");
    expect(JSON.parse(json).map(Object.values)).toEqual([["=a,\x1b[2J\n", -1500, "9007199254740993", 1.5, [2], null]]);
  });

  test("an empty result is still valid, and what is missing is said on stderr", () => {
    const { stdout, stderr } = sql("from commands", "--to", "0", "-f", "json");
    expect(stdout).toBe("[]\n");
    expect(stderr).toMatch(/^queuescope: Calls kept only as running totals .* call_totals\.$/m);
  });

  test("extensions are not fetched or loaded", () => {
    expect(rowsOf("select value from duckdb_settings() where name like 'auto%_known_extensions'")).toEqual(
      Array(2).fill({ value: "false" }),
    );
  });

  test.each([
    [["trace", "select nam from commands"], 1, /^queuescope: Binder Error: .*"nam".*\n.*"name"/],
    [["trace", "selec 1"], 1, /^queuescope: Parser Error: .*"selec"/],
    [["trace", "/* nothing */"], 1, /^queuescope: the query is empty\n$/],
    [["trace", "select if(range = 600000, error('midway'), 1) from range(700000)"], 1, /midway\n$/],
    [["missing", "select 1"], 1, /^queuescope: missing does not exist\n$/],
    [["trace"], 2, /^queuescope: name a trace and then a query.*\n$/],
    [["trace", "select", "1"], 2, /^queuescope: put the query in quotes\n$/],
  ])("%j is a clear error", (words, status, message) => {
    const result = queuescope(["sql", ...words], { cwd: work });
    expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });

  test("it ends when its reader does", () => {
    const script = `set -o pipefail; "$0" sql trace "select range n from range(1000000000000)" -f csv | head -2`;
    expect(run(["bash", "-c", script, cli], { cwd: work })).toMatchObject({ status: 0, stdout: "n\n0\n" });
  });

  test("what it spills is gone after Ctrl-C, and never in the trace's folder", async () => {
    const [temporary, files] = [join(scratchFolder(), "tmp"), readdirSync(tour)];
    mkdirSync(temporary);
    const query =
      "set threads = 1; set memory_limit = '20MB'; create table big as select hash(range) from range(1000000000000)";
    const { pid, ended } = background([cli, "sql", ".", query], { cwd: tour, env: { TMPDIR: temporary } });
    await vi.waitUntil(() => readdirSync(temporary, { recursive: true }).length > 1, { timeout: 60_000, interval: 20 });
    process.kill(pid, "SIGINT");
    expect(await ended).toEqual({ status: null, signal: "SIGINT", stderr: "" });
    expect([readdirSync(temporary), readdirSync(tour)]).toEqual([[], files]);
  });
});
