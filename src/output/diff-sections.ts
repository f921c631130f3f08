// What a comparison says to people. The text and Markdown formats each lay it out in their own way.

import { changeNs, isOver, isTotal } from "../diff/gate.js";
import type { Amount, Diff, DiffRow, Doubt, FindingChange, Gate, PartChange, Verdict } from "../diff/shape.js";
import { groupBy, sum } from "../math/arithmetic.js";
import { partNames } from "../report/breakdown/section.js";
import { describeGain } from "../report/findings/section.js";
import { columnIf, type Detail, directionNames, type Section } from "../report/section.js";
import { shortName } from "../text/kernel-name.js";
import { type ColumnSpec, names, table } from "../text/table.js";
import { counted, dash, formatCount, formatDuration } from "../text/units.js";

const formatAmount = (amount: DiffRow["before"]) =>
  (amount?.isEstimate ? "≈" : "") + formatDuration(amount?.totalNs ?? null);

const verdictWords: Record<Verdict, string> = {
  faster: "faster",
  slower: "slower",
  "no-clear-change": "no clear change",
  new: "new",
  gone: "gone",
  unknown: "",
};

const doubts: Record<Doubt, [word: string, meaning: string]> = {
  "cut-short": ["cut short", "a run did not do all of its work"],
  "busy-host": ["disturbed", "a run was starved of processors, and the change may be other programs' doing"],
  "different-setup": ["other setup", "the devices, capture modes or ranks differ, and the change may be theirs"],
  "doubtful-times": ["doubtful", "the device's clock or markers put the times in doubt"],
  "lost-records": ["losses", "records are missing, so the time may be too small"],
  untimed: ["untimed", "some commands have no times, so the total is too small"],
  "not-in-every-run": ["irregular", "only some runs of a side have it"],
};

const groups = [
  { title: "Kernels", noun: "Kernel", kinds: ["kernel"], limit: 10 },
  { title: "Transfers", noun: "Transfer", kinds: ["transfer"], limit: 6 },
  { title: "Other commands", noun: "Command", kinds: ["command-buffer", "other"], limit: 6 },
  { title: "API calls", noun: "Function", kinds: ["function"], limit: 6 },
];

/** A percentage, or a factor from the point where percentages are hard to read. */
function formatRatio(ratio: number): string {
  const [sign, factor] = ratio < 1 ? ["÷", 1 / ratio] : ["×", ratio];
  if (factor >= 100) return sign + (factor < 1e6 ? formatCount(Math.round(factor)) : factor.toExponential(0));
  if (ratio >= 3) return `×${ratio.toPrecision(3)}`;
  const percent = Math.abs(ratio - 1) * 100;
  return `${ratio < 1 ? "-" : "+"}${percent.toFixed(ratio >= 2 ? 0 : 1)}%`;
}

const estimateMark = ({ before, after }: DiffRow) => (before?.isEstimate || after?.isEstimate ? "≈" : "");

/** Without its missing times, a row's ratio is only a lower bound. */
function formatChange(row: DiffRow): string {
  const { ratio, doubt } = row;
  if (ratio === null) return "";
  return `${doubt === "untimed" || doubt === "lost-records" ? "≥" : ""}${estimateMark(row)}${formatRatio(ratio)}`;
}

const formatInterval = ({ interval }: DiffRow) =>
  interval && interval[1] > interval[0] * 1e4 ? "too few runs" : (interval?.map(formatRatio).join(" to ") ?? "");

function formatCounts({ kind, before, after }: DiffRow): string {
  if (kind === "wall") return "";
  const count = (amount: Amount | null) => {
    if (!amount) return dash;
    return Number.isInteger(amount.count) || amount.count > 100
      ? formatCount(Math.round(amount.count))
      : amount.count.toFixed(1);
  };
  return count(before) === count(after) ? count(before) : `${count(before)} → ${count(after)}`;
}

const formatVerdict = ({ verdict, doubt, immaterial, fails }: DiffRow) =>
  [
    verdictWords[verdict],
    immaterial === "moved-wait" && "a wait that moved",
    doubt && `? ${doubts[doubt][0]}`,
    fails && "FAILS",
  ]
    .filter(Boolean)
    .join(" ");

const directionSuffix = ({ direction }: DiffRow) =>
  direction && directionNames[direction].includes("→") ? ` ${directionNames[direction]}` : "";

function rowTable(noun: string, rows: DiffRow[]) {
  const nameColumn: ColumnSpec<DiffRow> = { title: noun, cell: (row) => row.name, suffix: directionSuffix };
  return table<DiffRow>(rows, [
    { ...nameColumn, ...(noun === "Kernel" ? { shorten: shortName } : names), comfortableWidth: 20 },
    ...columnIf<DiffRow>(!isTotal(rows[0]), { title: "Count", cell: formatCounts, dropOrder: 2 }),
    { title: "Before", cell: (row) => formatAmount(row.before) },
    { title: "After", cell: (row) => formatAmount(row.after) },
    { title: "Change", cell: formatChange },
    { title: "95% interval", cell: formatInterval, dropOrder: 1 },
    { title: "Verdict", cell: formatVerdict, left: true },
  ]);
}

/** A doubt that every row shares is no news about one of them. */
const isNews = ({ verdict, doubt }: DiffRow) =>
  !["unknown", "no-clear-change"].includes(verdict) ||
  ![null, "cut-short", "busy-host", "different-setup"].includes(doubt);

/** The largest changes, then as many more that have something to tell, and every row that fails. */
function groupSection({ title, noun, limit }: (typeof groups)[number], rows: DiffRow[], { all }: Detail): Section {
  const countsDiffer = (row: DiffRow) => row.before?.count !== row.after?.count;
  const notable = rows.slice(limit).filter((row) => isNews(row) || countsDiffer(row));
  const chosen = new Set([...rows.slice(0, limit), ...notable.slice(0, limit), ...rows.filter(({ fails }) => fails)]);
  const rest = all || rows.length <= chosen.size + 1 ? [] : rows.filter((row) => !chosen.has(row));
  const restNs = rest.reduce((most, row) => Math.max(most, Math.abs(changeNs(row))), 0);
  const news = groupBy(rest.filter(isNews), formatVerdict).map((same) => `${same.length} ${formatVerdict(same[0])}`);
  const more = `and ${formatCount(rest.length)} more, which differ by ${formatDuration(restNs)} at most`;
  return {
    title,
    table: rowTable(noun, rest.length > 0 ? rows.filter((row) => chosen.has(row)) : rows),
    remarks: rest.length > 0 ? [news.length > 0 ? `${more}: ${news.join(", ")}` : more] : [],
  };
}

function listRows(rows: DiffRow[]): string {
  const listed = rows
    .slice(0, 3)
    .map((row) => `${shortName(row.name, 40)}${directionSuffix(row)} ${formatChange(row)}`);
  return listed.join(", ") + (rows.length > 3 ? ` and ${formatCount(rows.length - 3)} more` : "");
}

function gateSection({ limitPercent, basis, outcome }: Gate, rows: DiffRow[]): Section {
  const title = `--fail-over ${limitPercent}%: ${outcome}`;
  if (outcome === "undecided") return { title, remarks: ["The two sides cannot be compared; see the warnings."] };
  const failing = rows.filter(({ fails }) => fails);
  const unclear = rows.flatMap((row) => {
    const mayBeOver = isTotal(row) && !row.fails && row.interval && isOver(row.interval[1], limitPercent);
    return mayBeOver && outcome === "passed" ? `${row.name} ${estimateMark(row)}${formatInterval(row)}` : [];
  });
  const unjudged = rows.filter(({ doubt, fails }) => doubt && !fails).length;
  const clearly = basis === "repeated-runs" ? "clearly " : "";
  return {
    title,
    remarks: [
      failing.length > 0
        ? `Over the limit: ${listRows(failing)}.`
        : `Nothing that counts is ${clearly}slower by more than the limit.`,
      basis === "single-run" &&
        "This rests on a single run: the totals and the larger commands are taken at face value, so noise can decide it.",
      unclear.length > 0 &&
        `The noise leaves room for more than the limit (${unclear.join(", ")}); more runs would narrow it.`,
      unjudged > 0 && `${counted(unjudged, "row")} marked ? could not be held against the limit.`,
    ].filter((remark) => typeof remark === "string"),
  };
}

/** The answer in one line. */
export function diffHeadline({ rows }: Diff): string {
  const parts = rows.filter(isTotal).map((row) => {
    const { name, verdict, doubt } = row;
    if (verdict === "no-clear-change") return `${name}: no clear change (${estimateMark(row)}${formatInterval(row)})`;
    if (verdict !== "unknown") return `${name}: ${verdictWords[verdict]}${row.ratio ? ` (${formatChange(row)})` : ""}`;
    return doubt ? `${name}: no verdict (${doubts[doubt][0]})` : `${name}: ${formatChange(row)} (noise unknown)`;
  });
  return parts.join("; ");
}

/** Parts that move by less of the run than this are left out. */
const NOTABLE_SHARE = 0.01;

function breakdownSection(parts: PartChange[], { all }: Detail): Section {
  const leastNs = all ? 0 : sum(parts, ({ beforeNs }) => beforeNs) * NOTABLE_SHARE;
  return {
    title: "Where the time went, on average",
    table: table(
      parts.filter(({ beforeNs, afterNs }) => Math.abs(afterNs - beforeNs) >= leastNs),
      [
        { title: "Part", cell: ({ part }) => partNames[part], left: true },
        { title: "Before", cell: ({ beforeNs }) => formatDuration(beforeNs) },
        { title: "After", cell: ({ afterNs }) => formatDuration(afterNs) },
        {
          title: "Change",
          cell: ({ beforeNs, afterNs }) =>
            `${afterNs < beforeNs ? "-" : "+"}${formatDuration(Math.abs(afterNs - beforeNs))}`,
        },
      ],
    ),
  };
}

const describeChange = (finding: FindingChange): string =>
  `${finding.change === "new" ? "New" : "Gone"}: ${[finding.id, describeGain(finding)].filter(Boolean).join(", ")}. ${finding.message}`;

export function diffSections(
  { before, after, breakdown, findings, rows, warnings, gate }: Diff,
  detail: Detail,
): Section[] {
  const legend = [...new Set(rows.flatMap(({ doubt }) => doubt ?? []))].map(
    (doubt) => `? ${doubts[doubt].join(": ")}.`,
  );
  return [
    {
      title: "",
      items: [
        `Before (${counted(before.runs, "run")}): ${before.label}`,
        `After (${counted(after.runs, "run")}): ${after.label}`,
      ],
    },
    ...(gate ? [gateSection(gate, rows)] : []),
    ...(warnings.length > 0 ? [{ title: "Warnings", items: warnings.map(({ message }) => message) }] : []),
    ...[breakdownSection(breakdown, detail)].filter((section) => section.table?.length),
    ...(findings.length > 0 ? [{ title: "Findings", items: findings.map(describeChange) }] : []),
    { title: "Whole run", table: rowTable("Total", rows.filter(isTotal)) },
    ...groups.flatMap((group) => {
      const members = rows.filter(({ kind }) => group.kinds.includes(kind));
      return members.length > 0 ? [groupSection(group, members, detail)] : [];
    }),
    ...(legend.length > 0 ? [{ title: "Rows in doubt", items: legend }] : []),
  ];
}
