import type { Args, Caller, flowOperations, Host, HostHandlers, JobRunner, Jobs } from "@phonefleet/api";
import { validate } from "@phonefleet/core";
import { z } from "zod";
import { checkVars, refuseUnknownVars } from "./language/bind.ts";
import type { Flow } from "./language/grammar.ts";
import { flowJsonSchema } from "./language/json-schema.ts";
import { compileSources, Library } from "./library.ts";
import { runBatch } from "./running/batch.ts";
import { runFlow } from "./running/run-flow.ts";

export type FlowOperationName = keyof typeof flowOperations | "run" | "check_run";

type Submission = Parameters<Jobs["submit"]>;

/** The sources as they were at submission, or else a saved flow's name or YAML text, to be read now. */
const specSchema = z.union([z.object({ entry: z.string(), files: z.record(z.string(), z.string()) }), z.string()]);

export function flowService(host: Host, jobs: Jobs) {
  const library = new Library(host.home);
  // Runs of one flow come one after another, so remembering the latest saves nearly every compile.
  let latest: { key: string; flow: Flow } | undefined;

  function flowOf(spec: unknown): Flow {
    const sources = validate(specSchema, spec, "The run's flow");
    if (typeof sources === "string") return library.compile(sources);
    const key = JSON.stringify(sources);
    if (latest?.key !== key) latest = { key, flow: compileSources(sources) };
    return latest.flow;
  }

  const runner: JobRunner = (spec, job) => {
    const flow = flowOf(spec);
    return runFlow(flow, job, { isApproved: () => library.isApproved(flow.hash), isUnattended: true });
  };

  function submission({ flow: name, files, ...placement }: Args<"check_run">, caller: Caller): Submission {
    const flow = library.compile(name, files);
    latest = { key: JSON.stringify(flow.sources), flow };
    refuseUnknownVars(flow, placement.vars ?? {});
    const [first] = flow.body.steps;
    const plan = {
      kind: "flow",
      name: flow.name,
      spec: flow.sources,
      repeatable: flow.repeatable,
      unlocks: first?.kind === "operation" && first.operation === "unlock",
      timeout_s: flow.timeout_s,
    };
    const secrets = Object.keys({ ...host.config().secrets, ...caller.secrets, ...placement.secrets });
    return [plan, placement, caller, (vars, phone) => checkVars(flow, vars, phone, secrets)];
  }

  const handlers: HostHandlers<FlowOperationName> = {
    run: async (args, { caller }) => ({ runs: await jobs.submit(...submission(args, caller)) }),
    check_run: async (args, { caller }) => ({ count: await jobs.count(...submission(args, caller)) }),
    batch: (args, context) => runBatch(host, library, args, context),
    flows: async () => ({ flows: library.list() }),
    get_flow: async ({ name }) => library.get(name),
    check_flow: async ({ flow, files }) => library.describe(library.compile(flow, files)),
    save_flow: ({ yaml, name, replace = false }) => library.save(yaml, name, replace),
    async delete_flow({ name }) {
      library.delete(name);
      return { name };
    },
    async approve_flow({ hash, revoke = false }) {
      library.setApproved(hash, !revoke);
      return { hash, approved: !revoke };
    },
    flow_schema: async () => flowJsonSchema(),
  };
  return { handlers, runner };
}
