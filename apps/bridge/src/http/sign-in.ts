import { PhonefleetError } from "@phonefleet/core";
import { stringifySetCookie } from "cookie";
import type { FastifyInstance } from "fastify";
import { type Access, COOKIE_LIFE_S } from "./access.ts";

/** The ready line of `phonefleet serve`. */
export interface Credentials {
  url: string;
  token: string;
  /** A single-use link that signs a browser in as the operator. */
  workspace: string;
}

export function newCredentials(access: Access, url: string): Credentials {
  return { url, token: access.agentToken, workspace: `${url}/sign-in?code=${access.newSignInCode()}` };
}

export function addSignInRoutes(app: FastifyInstance, access: Access, url: () => string): void {
  app.post("/credentials", async (request) => {
    if (request.role !== "operator") throw new PhonefleetError("denied", "Only the operator gets a sign-in link");
    return newCredentials(access, url());
  });

  // With no HEAD route, a link checker cannot spend the code.
  const options = { config: { needsNoToken: true }, exposeHeadRoute: false };
  app.get<{ Querystring: { code?: string } }>("/sign-in", options, async (request, reply) => {
    const cookie = access.redeem(String(request.query.code));
    if (!cookie) {
      const hint = "Run `phonefleet open` for a new one.";
      throw new PhonefleetError("unauthorized", "This link has been used or has expired", { hint });
    }
    const attributes = { httpOnly: true, sameSite: "strict", path: "/", maxAge: COOKIE_LIFE_S } as const;
    return reply
      .header("set-cookie", stringifySetCookie({ name: access.cookieName, value: cookie, ...attributes }))
      .redirect("/", 303);
  });
}
