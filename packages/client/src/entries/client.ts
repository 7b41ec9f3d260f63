export { PhonefleetError } from "@phonefleet/core";
export { connect } from "../node.ts";
