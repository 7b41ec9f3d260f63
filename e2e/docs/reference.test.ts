import { existsSync, readdirSync, readFileSync } from "node:fs";
import { VERSION } from "@phonefleet/core";
import { expect, test } from "vitest";
import { clientDeclarations } from "./client-declarations.ts";
import { referencePages } from "./reference-pages.ts";

const root = new URL("../../", import.meta.url);
const read = (file) => readFileSync(new URL(file, root), "utf8");

test.each(Object.keys(referencePages))("docs/%s is up to date", async (name) => {
  await expect(referencePages[name]()).toMatchFileSnapshot(`../../docs/${name}`);
});

test("the client's declarations are up to date", async () => {
  await expect(clientDeclarations()).toMatchFileSnapshot("../../bin/client.generated.d.mts");
});

test("every link between pages leads somewhere, and the README lists every page", () => {
  const pages = readdirSync(new URL("docs", root)).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(new URL(target, new URL(page, root))))).toEqual([]);
  }
  expect(pages.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
});

test("the root package ships every library that a package needs, at the same version", () => {
  const manifest = JSON.parse(read("package.json"));
  expect(manifest.version).toBe(VERSION);
  for (const group of ["apps", "packages"]) {
    for (const name of readdirSync(new URL(group, root))) {
      const { dependencies } = JSON.parse(read(`${group}/${name}/package.json`));
      const libraries = Object.entries(dependencies).filter(([library]) => !library.startsWith("@phonefleet/"));
      expect(manifest.dependencies).toMatchObject(Object.fromEntries(libraries));
    }
  }
});
