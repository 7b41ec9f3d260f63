import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";

type Json = ReturnType<typeof JSON.parse>;

const agent = new Agent({ keepAlive: true });

/** One plain HTTP client for everyone who is measured, with less overhead of its own than `fetch`. */
export function sendJson(method: string, url: string, body?: object, headers = {}): Promise<Json> {
  return new Promise((resolve, reject) => {
    request(url, { method, agent, headers: { "content-type": "application/json", ...headers } }, (reply) => {
      buffer(reply)
        .then((bytes) => {
          assert.equal(reply.statusCode, 200, reply.statusCode === 200 ? "" : `${url}: ${bytes.toString()}`);
          return JSON.parse(bytes.toString());
        })
        .then(resolve, reject);
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}
