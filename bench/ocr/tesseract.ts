import { spawnSync } from "node:child_process";

const WANTED_LANGUAGES = ["eng", "deu", "fra", "spa", "jpn", "chi_sim"];
const [LINE_LEVEL, WORD_LEVEL] = ["4", "5"];

/** Those of our languages that the installed Tesseract has data for. Empty if there is no Tesseract. */
export function tesseractLanguages() {
  const installed = spawnSync("tesseract", ["--list-langs"], { encoding: "utf8" }).stdout?.split("\n") ?? [];
  return WANTED_LANGUAGES.filter((language) => installed.includes(language)).join("+");
}

/** Runs the Tesseract command in its mode for sparse text. The shell's `times` gives its CPU time. */
export function readWithTesseract(file, languages) {
  const script = 'tesseract "$0" - -l "$1" --psm 11 tsv && times';
  const env = { ...process.env, OMP_THREAD_LIMIT: "1" };
  const { stdout, stderr, status } = spawnSync("sh", ["-c", script, file, languages], { encoding: "utf8", env });
  if (status !== 0) throw new Error(`Tesseract failed on ${file}: ${stderr}`);
  const rows = stdout.trim().split("\n");
  const times = [...rows.at(-1).matchAll(/(\d+)m([\d.]+)s/g)];
  const cpuMs = times.reduce((sum, [, minutes, seconds]) => sum + (Number(minutes) * 60 + Number(seconds)) * 1000, 0);

  const lines = [];
  for (const cells of rows.map((row) => row.split("\t"))) {
    const [left, top, width, height] = cells.slice(6, 10).map(Number);
    if (cells[0] === LINE_LEVEL) lines.push({ left, top, width, height, text: "" });
    if (cells[0] === WORD_LEVEL) lines.at(-1).text += `${cells[11]} `;
  }
  return { lines, cpuMs };
}
