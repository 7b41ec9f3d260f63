import { importEntry } from "./bundle.mjs";

export const { connect, PhonefleetError } = await importEntry("client");
