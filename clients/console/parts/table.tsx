import type { ComponentChildren } from 'preact';

interface TableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** What each row shows, by the column's heading. */
  readonly columns: Record<string, (row: Row) => ComponentChildren>;
}

export const Table = <Row,>({ label, rows, columns }: TableProps<Row>) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a narrow screen, which a keyboard must be able to do
  <div class="scrolls" tabIndex={0}>
    <table aria-label={label}>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
