/** The entries that `--only` names, as in `Appium+tapping`. If it names none of this table's, all are kept. */
export function keptOf<T>(table: Record<string, T>, only = ""): [string, T][] {
  const named = Object.entries(table).filter(([name]) => only.split("+").includes(name));
  return named.length > 0 ? named : Object.entries(table);
}
