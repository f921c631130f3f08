// The page as one piece of HTML that can load nothing else.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

const built = (file: string) => readFileSync(new URL(`../../dist/viewer/${file}`, import.meta.url), "utf8");
const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const icon =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E" +
  "%3Cpath d='M0 2h9v3H0z' fill='%23568fd6'/%3E%3Cpath d='M4 7h12v3H4z' fill='%2335b184'/%3E" +
  "%3Cpath d='M9 12h5v3H9z' fill='%23e8973a'/%3E%3C/svg%3E";

/** An export puts its data between the two parts. No text from a trace is in either. */
export function pageDocument(
  home: "server" | "file",
  name: "page" | "launch" = "page",
): { head: string; tail: string; policy: string } {
  const [script, style] = [built(`${name}.js`), built(`${name}.css`)];
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    `connect-src ${home === "server" ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>queuescope</title>
<link rel="icon" href="${icon}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
`;
  return { head, tail: `<script type="module">${script}</script>\n</body>\n</html>\n`, policy };
}
