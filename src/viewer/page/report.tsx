// The report of the whole run, and its losses.
import type { PlainTable } from "../engine/contents.js";
import { contents } from "./source.js";

const { warnings, sections } = contents.overview;

export const List = ({ items }: { items: string[] }) => (
  <ul>
    {items.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);

export const Losses = () =>
  warnings.length > 0 && (
    <section class="losses" aria-label="Missing from these figures">
      <b>⚠ Missing or in doubt</b>
      <List items={warnings} />
    </section>
  );

function Figures({ rows: [titles = [], ...rows], isLeft }: PlainTable) {
  const side = (column: number) => (isLeft[column] ? "left" : "");
  return (
    <table>
      <thead>
        <tr>
          {titles.map((title, column) => (
            <th key={column} scope="col" class={side(column)}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} class={side(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Report = () => (
  <div class="report padded">
    {sections.map(({ title, table, verbatim, remarks, items }, position) => (
      <section key={position}>
        {title && <h3>{title}</h3>}
        <Figures {...table} />
        {verbatim.length > 0 && <pre>{verbatim.join("\n")}</pre>}
        {remarks.map((remark) => (
          <p key={remark} class="faint">
            {remark}
          </p>
        ))}
        <List items={items} />
      </section>
    ))}
  </div>
);
