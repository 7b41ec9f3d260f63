#!/usr/bin/env node
import { importEntry } from "./bundle.mjs";

await importEntry("phonefleet");
