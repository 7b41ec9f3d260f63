import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { currentHome, editPhones, loadConfig, oneLine, Roster } from "@phonefleet/core";
import type { Command } from "commander";
import type { Finding } from "../../doctor/finding.ts";
import { paint, print, printLine, printProgress, wantsJson, withExamples } from "../output.ts";

const MARKS = {
  ok: paint("green", "ok  "),
  warning: paint("yellow", "warn"),
  failure: paint("red", "FAIL"),
};

const USUAL_REPORT = "phonefleet-report.txt";

interface DoctorOptions {
  live?: string;
  save?: boolean;
  report?: string | true;
}

export function addDoctorCommand(program: Command): void {
  const command = program
    .command("doctor")
    .description("Checks everything between this host and its phones, and gives the fix for the first thing wrong.")
    .option("--live <phone>", "Also drive Settings on this phone, to find the input settings that it needs")
    .option("--save", "With --live, save those settings without asking")
    .option("--report [file]", `Write a report with no screens, names or secrets (default ${USUAL_REPORT})`)
    .action((options: DoctorOptions) => runDoctor(command, options));
  withExamples(command, ["", "--live alpha", "--report"]);
}

async function runDoctor(command: Command, { live, save, report }: DoctorOptions): Promise<void> {
  const home = currentHome();
  const alias = live === undefined ? undefined : new Roster(loadConfig(home)).resolve(live).alias;
  const show = ({ check, status, detail }: Finding) => {
    if (!wantsJson(command)) printLine(`${MARKS[status]} ${check.padEnd(16)} ${oneLine(detail)}`);
  };

  const { examine } = await import("../../doctor/examine.ts");
  const examination = await examine(home, show);
  const { findings, phones } = examination;

  let settings: Record<string, string> | undefined;
  if (alias && phones.some((phone) => phone.alias === alias && phone.state === "ready")) {
    const { LiveCheck } = await import("../../doctor/live.ts");
    settings = await LiveCheck.run(alias, (finding) => {
      findings.push(finding);
      show(finding);
    });
    await offerToSave(alias, settings, save);
  }

  if (report) {
    const { reportText } = await import("../../doctor/report.ts");
    const file = report === true ? USUAL_REPORT : report;
    writeFileSync(file, reportText(home, examination));
    printProgress(`Wrote ${file}`);
  }

  const failed = findings.find(({ status }) => status === "failure");
  const first = failed ?? findings.find(({ status }) => status === "warning");
  const closing = first ? `\nFirst, ${first.check}: ${first.fix ?? first.detail}` : "\nEverything works.";
  print(command, { ok: !failed, findings, settings }, closing);
  if (failed) process.exitCode = 1;
}

async function offerToSave(alias: string, settings: Record<string, string>, save: boolean | undefined): Promise<void> {
  const lines = Object.entries(settings).map(([key, value]) => `${key} = "${value}"`);
  if (lines.length === 0) return;
  const subject = `${lines.join(" and ")} for ${alias}`;
  if (save || (await confirm(`Save ${subject}? [y/N] `))) {
    await editPhones(currentHome(), { set: { [alias]: settings } });
    printProgress(`Saved ${subject}.`);
  } else {
    printProgress(`Add --save to keep ${subject}.`);
  }
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(question).finally(() => prompt.close());
  return /^y/i.test(answer.trim());
}
