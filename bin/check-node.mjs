const OLDEST_NODE = 26;

/** An older Node would fail later, on syntax or a method that it lacks, and not say why. */
export function checkNode() {
  const { node } = process.versions;
  if (Number.parseInt(node, 10) >= OLDEST_NODE) return;
  console.error(
    `Phonefleet needs Node ${OLDEST_NODE} or later, and this is ${node}. Install it from https://nodejs.org.`,
  );
  process.exit(1);
}
