// Colours. Those of the page are in style.css, from which the canvas takes them too.

import { computed, signal } from "@preact/signals";
import type { Flag, Kind } from "../engine/contents.js";
import { contents } from "./source.js";

export const systemTheme = matchMedia("(prefers-color-scheme: dark)");
export const isDark = signal(systemTheme.matches);
systemTheme.addEventListener("change", ({ matches }) => {
  isDark.value = matches;
});

const inkNames = ["paper", "panel", "line", "grid", "text", "faint", "accent", "danger", "busy", "memory"] as const;

export const inks = computed(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  const style = getComputedStyle(document.documentElement);
  const entries = inkNames.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return Object.fromEntries(entries) as Record<(typeof inkNames)[number], string>;
});

/** Every fill is light enough for this, in both themes. */
export const LABEL_INK = "#10151c";

type Tint = [hue: number, chroma: number, lighter?: number];

/** The names of a kind take its tints in turn. */
const tints: Record<Kind, Tint[]> = {
  kernel: [
    [162, 0.14],
    [305, 0.12],
    [205, 0.11],
    [125, 0.15],
    [182, 0.09, 0.07],
    [345, 0.11],
    [105, 0.13, 0.07],
    [270, 0.1],
  ],
  transfer: [
    [65, 0.14],
    [88, 0.14, 0.06],
    [45, 0.13],
  ],
  "command-buffer": [[325, 0.13]],
  sync: [[260, 0.02]],
  other: [[100, 0.04]],
  launch: [[250, 0.12, -0.02]],
  wait: [[285, 0.045, 0.04]],
  polling: [[285, 0.07, 0.04]],
  build: [[335, 0.11]],
  "start-up": [[95, 0.07, 0.03]],
  allocation: [[30, 0.08]],
  call: [[230, 0.04, -0.04]],
  queued: [[250, 0.025, 0.07]],
  submitted: [[250, 0.07, 0.02]],
  range: [
    [220, 0.06, 0.08],
    [150, 0.06, 0.08],
    [75, 0.07, 0.08],
    [320, 0.06, 0.08],
  ],
  sample: [
    [130, 0.09],
    [190, 0.08],
    [100, 0.1],
    [15, 0.07],
  ],
  mark: [[220, 0.12, -0.15]],
  latency: [[20, 0.11]],
  host: [[260, 0.012, 0.07]],
  busy: [[162, 0.14]],
  allocated: [[290, 0.1]],
  gap: [[260, 0.01, 0.07]],
};
const flagTints: Partial<Record<Flag, Tint>> = {
  failed: [25, 0.19, -0.08],
  unfinished: [80, 0.16],
  untimed: [260, 0.02],
  open: [80, 0.16],
  "open-paused": [80, 0.16],
};

const colourOf = ([hue, chroma, lighter = 0]: Tint) =>
  `oklch(${(isDark.value ? 0.73 : 0.79) + lighter} ${chroma} ${hue})`;

export const kindColour = (kind: Kind) => colourOf(tints[kind][0]);

const turns = new Map<Kind, Map<number, number>>();
for (const { kind, name } of contents.styles) {
  const names = turns.get(kind) ?? new Map<number, number>();
  turns.set(kind, names.set(name, names.get(name) ?? names.size));
}

export const nameColour = (kind: Kind, name: number) =>
  colourOf(tints[kind][(turns.get(kind)?.get(name) ?? 0) % tints[kind].length]);

/** By style. A canvas parses a colour each time it is set, and plain hex is far quicker at that. */
export const fills = computed(() => {
  const probe = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const known = new Map<string, string>();
  return contents.styles.map(({ kind, name, flag }) => {
    const tint = flag && flagTints[flag];
    const colour = tint ? colourOf(tint) : nameColour(kind, name);
    if (!known.has(colour)) {
      probe.fillStyle = colour;
      probe.fillRect(0, 0, 1, 1);
      known.set(
        colour,
        `#${[...probe.getImageData(0, 0, 1, 1).data].map((part) => part.toString(16).padStart(2, "0")).join("")}`,
      );
    }
    return known.get(colour) as string;
  });
});
