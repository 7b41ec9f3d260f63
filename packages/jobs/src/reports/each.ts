import { FLOW_LIMITS, type Vars } from "@phonefleet/api";
import { messageOf, PhonefleetError, truncate } from "@phonefleet/core";
import { parse } from "csv-parse/sync";

export const LARGEST_EACH_BYTES = 2 * 1024 * 1024;

const DELIMITERS = [",", ";", "\t", "|"];
/** How many rows of titles and notes may stand above the header. */
const LATEST_HEADER_ROW = 20;

const TOTAL = /^(grand )?(totals?|sum):?$/i;
/** What stands for a unit in any column: nothing, dashes, a word in brackets, or the name of a type. */
const NO_VALUE = /^([-–—=:\s]*|\(\D*\)|\[\D*\]|text|string)$/i;
const NUMBER = /^[-+$€£¥]?\s*\d[\d.,\s]*%?$/;

export interface EachTable {
  rows: Vars[];
  /** Columns that the flow does not use. They are carried into the reports. */
  unused: string[];
}

interface Row {
  cells: string[];
  line: number;
}

/** Gives the flow's own name for the variable that a heading means, if it means one. */
export type VariableFor = (heading: string) => string | undefined;

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    on_record(cells, { lines }) {
      if (cells.some((cell) => cell.trim())) rows.push({ cells, line: lines });
      return null;
    },
  });
  return rows;
}

/** The header is the first row that names the most variables, under the delimiter that splits it into the most. */
function findTable(text: string, variableFor: VariableFor) {
  let best: { score: number; header: Row; body: Row[] } | undefined;
  let failure: unknown;
  for (const delimiter of DELIMITERS) {
    try {
      const rows = rowsOf(text, delimiter);
      for (const [index, header] of rows.slice(0, LATEST_HEADER_ROW).entries()) {
        const score = header.cells.filter(variableFor).length;
        if (score > (best?.score ?? 0)) best = { score, header, body: rows.slice(index + 1) };
      }
    } catch (error) {
      failure ??= error;
    }
  }
  if (!best && failure) throw failure;
  return best;
}

/** Whether the first row describes the columns, as "s" or "%" over a column of numbers does, and holds no value. */
function startsWithUnits([first, ...rest]: Row[]): boolean {
  if (!first || rest.length === 0) return false;
  const isOverNumbers = (column: number) => {
    const below = rest.flatMap(({ cells }) => cells[column] || []);
    return below.length > 0 && below.every((cell) => NUMBER.test(cell));
  };
  return first.cells.every((cell, column) => NO_VALUE.test(cell) || (!/\d/.test(cell) && isOverNumbers(column)));
}

/** Reads an `--each` file. Every cell stays text, so 007 and 17.10 are what was written. */
export function parseEach(text: string, file: string, variables: string[], variableFor: VariableFor): EachTable {
  const refuse = (message: string, line?: number) =>
    new PhonefleetError("invalid_argument", `${file}${line ? `:${line}` : ""}: ${message}`, {
      hint: "Correct the file. Nothing was queued.",
    });
  let table: ReturnType<typeof findTable>;
  try {
    table = findTable(text, variableFor);
  } catch (error) {
    throw refuse(truncate(messageOf(error), 200));
  }
  if (!table) throw refuse(`no header row names a variable of the flow. Its variables are: ${variables.join(", ")}`);

  const { header } = table;
  const names = header.cells.map((heading) => variableFor(heading) ?? heading.trim());
  const double = names.find((name, index) => name && names.indexOf(name) !== index);
  if (double) throw refuse(`two columns are named ${double}`, header.line);
  // Files that were joined end to end repeat their header, which is not something to type into a phone.
  const isHeader = ({ cells }: Row) => cells.join("\n") === header.cells.join("\n");
  const echo = names.length === 1 && table.body.find(isHeader);
  if (echo) throw refuse("this row repeats the header. If it is a value, change the header's letter case", echo.line);
  const body = table.body.filter((row) => !isHeader(row));
  const last = body.at(-1);
  if (last && names.length > 1 && TOTAL.test(last.cells[0] ?? "")) {
    throw refuse("this row looks like a total. Delete it or, if it is meant to be run, move it up", last.line);
  }
  if (startsWithUnits(body)) {
    throw refuse("this row looks like units. Delete it or, if it is meant to be run, move it down", body[0]?.line);
  }
  if (body.length === 0) throw refuse("there are no rows under the header", header.line);
  if (body.length > FLOW_LIMITS.runs) throw refuse(`it has ${body.length} rows, and the limit is ${FLOW_LIMITS.runs}`);

  const rows = body.map(({ cells, line }) => {
    const stray = cells.find((cell, index) => cell && index >= names.length);
    if (stray) throw refuse(`"${truncate(stray, 40)}" is past the last column. Quote a value that has a comma`, line);
    const missing = names.find((name, index) => variables.includes(name) && index >= cells.length);
    if (missing) throw refuse(`the row ends before the column ${missing}`, line);
    // An empty cell sets nothing, so the variable keeps its default, or the row is refused for lacking it.
    return Object.fromEntries(names.flatMap((name, index) => (name && cells[index] ? [[name, cells[index]]] : [])));
  });
  return { rows, unused: names.filter((name) => name && !variables.includes(name)) };
}
