import { Command } from "commander";
import { defineSimCommand } from "../command.ts";

await defineSimCommand(new Command("phonefleet sim")).parseAsync();
