import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { entryPath, messageOf, VERSION } from "@phonefleet/core";

export interface Reading {
  alias: string;
  ios_version?: string;
  model_name?: string;
  error?: string;
}

/** An ordinary MCP client, as an agent would be: it opens Settings > General > About on every phone at once. */
export async function readEveryPhone(): Promise<Reading[]> {
  const client = new Client({ name: "demo", version: VERSION });
  const env = process.env as Record<string, string>;
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [entryPath("phonefleet"), "mcp"], env }),
  );

  async function call(name: string, args: Record<string, unknown>): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: args });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (isError) throw new Error(`${name}: ${text}`);
    return text;
  }

  async function readAbout(phone: string): Promise<Reading> {
    await call("launch", { phone, app: "Settings", restart: true });
    await call("tap", { phone, text: "General" });
    await call("tap", { phone, text: "About" });
    return {
      alias: phone,
      ios_version: await call("extract", { phone, right_of: "iOS Version" }),
      model_name: await call("extract", { phone, right_of: "Model Name" }),
    };
  }

  try {
    // A phone's line starts with its alias and its state.
    const aliases = (await call("devices", {})).match(/^\S+(?= [a-z_]+,)/gm) ?? [];
    const readings = aliases.map((alias) => readAbout(alias).catch((error) => ({ alias, error: messageOf(error) })));
    return await Promise.all(readings);
  } finally {
    await client.close();
  }
}
