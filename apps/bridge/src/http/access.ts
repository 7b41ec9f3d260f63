import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { VERSION_HEADER } from "@phonefleet/client";
import { type Home, PhonefleetError, type Role, readToken, VERSION } from "@phonefleet/core";
import { parseCookie } from "cookie";

/** Any port is fine, since an SSH forward may move it. A name that DNS could point here is not. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const LINK_LIFE_MS = 60 * 60 * 1000;
export const COOKIE_LIFE_S = 7 * 24 * 60 * 60;

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Decides who a request comes from. Every route and every upgraded stream passes through it. */
export class Access {
  readonly agentToken: string;
  /** Browsers share cookies between ports, so each home names its own. */
  readonly cookieName: string;
  readonly #operatorToken: string;
  readonly #digests: [Role, Buffer][];
  readonly #codeExpiries = new Map<string, number>();

  constructor(home: Home) {
    this.agentToken = readToken(home, "agent");
    this.#operatorToken = readToken(home, "operator");
    this.#digests = [
      ["agent", digest(this.agentToken)],
      ["operator", digest(this.#operatorToken)],
    ];
    this.cookieName = `phonefleet_${digest(home.stateDir).toString("hex").slice(0, 8)}`;
  }

  /** Keeps out web pages, which can aim a browser at loopback. */
  refuseForeign({ headers }: IncomingMessage): void {
    const { host = "", origin } = headers;
    const hint = "The bridge answers only on loopback, and only to its own page.";
    if (!LOOPBACK_HOST.test(host)) throw new PhonefleetError("denied", "The Host header is not loopback", { hint });
    if (origin !== undefined && origin !== `http://${host}`) {
      throw new PhonefleetError("denied", "The Origin header is not the bridge's own", { hint });
    }
  }

  roleOf(request: IncomingMessage): Role {
    const role = request.headers.authorization ? this.#roleOfToken(request) : this.#roleOfCookie(request);
    if (!role) throw new PhonefleetError("unauthorized", "The token is missing or wrong");

    const clientVersion = request.headers[VERSION_HEADER];
    if (clientVersion !== undefined && clientVersion !== VERSION) {
      const message = `The running bridge is version ${VERSION}, and this client is ${String(clientVersion)}`;
      throw new PhonefleetError("unsupported", message, {
        hint: "Run `phonefleet stop`. The next call starts it anew.",
      });
    }
    return role;
  }

  newSignInCode(): string {
    for (const [code, expiry] of this.#codeExpiries) if (expiry < Date.now()) this.#codeExpiries.delete(code);
    const code = randomBytes(24).toString("hex");
    this.#codeExpiries.set(code, Date.now() + LINK_LIFE_MS);
    return code;
  }

  /** Spends a code, and returns the cookie that it buys. The cookie is signed, so it outlives a restart. */
  redeem(code: string): string | undefined {
    const expiry = this.#codeExpiries.get(code) ?? 0;
    this.#codeExpiries.delete(code);
    return expiry > Date.now() ? this.#cookieUntil(String(Date.now() + COOKIE_LIFE_S * 1000)) : undefined;
  }

  #cookieUntil(expiry: string): string {
    return `${expiry}.${createHmac("sha256", this.#operatorToken).update(`cookie ${expiry}`).digest("hex")}`;
  }

  #roleOfToken({ headers }: IncomingMessage): Role | undefined {
    const offered = digest(/^bearer +(\S+)/i.exec(headers.authorization ?? "")?.[1] ?? "");
    return this.#digests.find(([, expected]) => timingSafeEqual(offered, expected))?.[0];
  }

  #roleOfCookie({ headers }: IncomingMessage): Role | undefined {
    // SameSite counts every loopback port as one site, and a GET from a page on another carries no Origin.
    if (headers["sec-fetch-site"] === "same-site" || headers["sec-fetch-site"] === "cross-site") return undefined;
    const cookie = parseCookie(headers.cookie ?? "")[this.cookieName] ?? "";
    const [expiry = ""] = cookie.split(".");
    const isSigned = timingSafeEqual(digest(cookie), digest(this.#cookieUntil(expiry)));
    return isSigned && Number(expiry) > Date.now() ? "operator" : undefined;
  }
}
