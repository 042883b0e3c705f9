import type { ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import styles from './data-table.module.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row, index: number) => ReactNode;
  /** Figures and actions line up on the right, and do not wrap. */
  align?: 'end';
}

interface DataTableProps<Row> {
  /** Its name for screen readers. */
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  /** For a table with many columns: in a narrow space each row becomes a block of labelled lines. */
  stacks?: boolean;
}

/** Put it in a flush `Card`. */
export function DataTable<Row>({ label, columns, rows, keyOf, stacks }: DataTableProps<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={classes(styles.table, stacks && styles.stacks)} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, align }) => (
              <th key={title} scope="col" className={align && styles.end}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, cell, align }) => (
                <td key={title} data-title={title} className={align && styles.end}>
                  <div>{cell(row, index)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
