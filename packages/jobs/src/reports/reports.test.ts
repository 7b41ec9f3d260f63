import { PhonefleetError } from "@phonefleet/core";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, it } from "vitest";
import { parseEach } from "./each.ts";
import { htmlReport } from "./html.ts";
import { csvReport, junitReport } from "./tables.ts";

const variables = ["handle", "code"];
const read = (text) =>
  parseEach(text, "in.csv", variables, (heading) => variables.find((name) => name === heading.toLowerCase()));

describe("an --each file", () => {
  const rows = [
    { handle: "ada", code: "007" },
    { handle: "bo, jr", code: "17.10" },
  ];

  it.each(
    Object.entries({
      clean: 'handle,code\nada,007\n"bo, jr",17.10\n',
      "semicolons and CRLF": "handle;code\r\nada;007\r\nbo, jr;17.10",
      tabs: "code\thandle\n007\tada\n17.10\tbo, jr\n",
      "a title, blank rows and capitals":
        'Accounts, by handle and code\n\nHandle , CODE,\n,,\nada,007,\n\n"bo, jr",17.10,\n',
      "a repeated header": 'handle,code\nada,007\nhandle,code\n"bo, jr",17.10\n',
    }),
  )("gives the same rows with %s", (_, text) => {
    expect(read(text).rows).toEqual(rows);
  });

  it.each([
    ["name,pin\nada,1", /no header row names a variable of the flow. Its variables are: handle, code/],
    ["handle,code\nbo, jr,17.10", /in.csv:2: "17.10" is past the last column/],
    ["handle,code\nada,1\nbo", /in.csv:3: the row ends before the column code/],
    ["handle,Handle\na,b", /two columns are named handle/],
    ['handle,code\n"ada,1\nbo,2', /in.csv: Quote Not Closed/],
    ["handle,code\nada,1\nTotal,1", /in.csv:3: this row looks like a total/],
    ["handle,code\n,kg\nada,1", /in.csv:2: this row looks like units/],
    ["handle,code\n(text),[%]\nada,x1", /in.csv:2: this row looks like units/],
    ["handle|code\n---|---\nada|1", /in.csv:2: this row looks like units/],
    ["code\n1\ncode", /in.csv:3: this row repeats the header/],
    ["handle,code\n", /no rows under the header/],
  ])("names the cause for %j", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it("runs a first row that has a value, or no numbers under it", () => {
    expect(read("handle,code\nada,none\nbo,2").rows).toHaveLength(2);
    expect(read("code\ns\nm").rows).toEqual([{ code: "s" }, { code: "m" }]);
  });

  it("answers any text with rows or a coded error", async () => {
    const piece = fc.constantFrom("handle", "code", ",", ";", '"', "\n", "\r", " ", "\t", "x");
    const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      try {
        read(pieces.join(""));
      } catch (error) {
        expect(error).toBeInstanceOf(PhonefleetError);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

describe("reports", () => {
  const text = '=HYPERLINK("x")</dd><script>alert(1)</script>]]>&amp;\u0007';
  const run = (status, more = {}) => ({
    id: "0mabcdefg123456-1",
    name: "check",
    phone: "alpha",
    status,
    vars: { handle: text },
    values: { posts: "1,413", bio: text },
    readings: { posts: { step: 1, number: 1413, sha256: "ab12" } },
    submitted_at: "2027-01-02T00:00:00.000Z",
    ...more,
  });
  const error = { code: "not_found", message: text, hint: "Look.", delivered: "no" };

  it("keeps screen text from becoming a formula, with a count beside the text as read", () => {
    const [row] = parse(csvReport([run("passed")]), { columns: true, bom: true });
    expect(row).toMatchObject({ "value.bio": `'${text}`, "value.posts": "1,413", "value.posts.number": "1413" });
  });

  it("tells a failed expectation from a rig fault in well-formed JUnit", () => {
    const xml = junitReport([
      run("passed"),
      run("failed", { fault: "expectation", error }),
      run("interrupted", { fault: "rig", error }),
      run("not_run", { fault: "rig", error }),
      run("cancelled"),
    ]);
    expect(XMLValidator.validate(xml)).toBe(true);
    const { testsuites } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(xml);
    expect(testsuites).toMatchObject({ tests: "5", failures: "1", errors: "2", skipped: "1" });
    expect(testsuites.testsuite.testcase[1].failure.message).toBe(text.replace("\u0007", "\uFFFD"));
  });

  it("keeps screen text from becoming markup, and holds each frame once", () => {
    const step = { index: 1, attempt: 1, summary: text, status: "passed", sha256: "ab12" };
    const reported = { run: run("failed", { error }), steps: [step, { ...step, index: 2 }] };
    const page = htmlReport([reported], new Map([["ab12", "SlBFRw=="]]));
    expect(page).not.toContain("<script");
    expect(page.split("SlBFRw==")).toHaveLength(2);
    expect(page).toContain('href="#0mabcdefg123456-1-step-1"');
  });
});
