// The page of a captured launch.
import { render } from "preact";
import { counted, formatDuration } from "../../../text/units.js";
import type { LaunchContents } from "../../engine/launch.js";
import { Roofline } from "./roofline.js";
import { SizeMap } from "./size-map.js";
import { Source } from "./source.js";

const { explanation, search }: LaunchContents = JSON.parse(document.getElementById("launch")?.textContent ?? "");
const { kernel, device, global, local, medianNs, verdict, missing, findings, lines, sources } = explanation;

const Launch = () => (
  <>
    <header class="toolbar">
      <h1>
        <b>queuescope</b> {kernel}: {formatDuration(medianNs)} for {global.join(" × ")}, local{" "}
        {local?.join(" × ") ?? "chosen by the driver"}, on {device.name} ({counted(device.computeUnits, "compute unit")}
        )
      </h1>
    </header>
    <div class="launch">
      <aside>
        <p>{verdict}</p>
        {missing && <p class="warning">{missing}</p>}
        <Roofline {...explanation} />
        {search ? (
          <SizeMap {...search} />
        ) : (
          <p class="faint">After 'queuescope kernel tune', its results are here too.</p>
        )}
      </aside>
      <article>
        {sources.map((source) => (
          <Source key={source.file} {...source} counted={lines} findings={findings} />
        ))}
        {findings
          .filter(
            ({ file, line }) =>
              !sources.some((source) => source.file === file && source.lines.some((one) => one.line === line)),
          )
          .map(({ id, message, fix }) => (
            <p key={id + message} class="warning">
              <b>{id}</b> {message} {fix}
            </p>
          ))}
      </article>
    </div>
  </>
);

document.title = `${kernel} · queuescope`;
document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
render(<Launch />, document.body.appendChild(document.createElement("div")));
