import { LIMITS } from "@phonefleet/api";
import { type ErrorCode, hasCode, messageOf, PhonefleetError } from "@phonefleet/core";

export const HTTP_STATUS: Record<ErrorCode, number> = {
  invalid_argument: 400,
  unauthorized: 401,
  denied: 403,
  needs_approval: 403,
  unknown_phone: 404,
  not_found: 404,
  busy: 409,
  lease_lost: 409,
  stale: 409,
  ambiguous: 409,
  cancelled: 409,
  expectation_failed: 422,
  locked: 423,
  internal: 500,
  unsupported: 501,
  device_error: 502,
  offline: 503,
  timeout: 504,
};

export function requestTooLarge(): PhonefleetError {
  const message = `The request is over the limit of ${LIMITS.requestBytes} bytes`;
  return new PhonefleetError("invalid_argument", message, { hint: "Send less at once." });
}

/** Gives the web framework's own refusals our codes. */
export function asCoded(error: unknown): PhonefleetError {
  if (hasCode(error, "FST_ERR_CTP_BODY_TOO_LARGE")) return requestTooLarge();
  const isClientFault = error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500;
  return isClientFault ? new PhonefleetError("invalid_argument", messageOf(error)) : PhonefleetError.from(error);
}
