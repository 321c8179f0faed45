// Serves dist/ on the loopback address, for the tests and the benchmark.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

/** @typedef {{ body: string | Uint8Array, status?: number, headers?: Record<string, string> }} Page */

/** @type {Record<string, string>} */
const CONTENT_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * Serves each built file under any folder name, and whatever the caller puts into `pages` under its path.
 * @param {string} [dist]
 * @param {{ pages?: Map<string, Page>, headers?: Record<string, string>, gzip?: boolean }} [extras]
 *   `headers` go with every response
 */
export async function serve(dist = "dist", { pages = new Map(), headers = {}, gzip = false } = {}) {
  /** A real server has its files compressed already, so only the first request waits for that. @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const page = pages.get(path);
    const body = page?.body ?? (await readFile(`${dist}/${/(parts\/)?[^/]*$/.exec(path)?.[0]}`).catch(() => undefined));
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    const status = page?.status ?? (body === undefined ? 404 : 200);
    const isCompressed = gzip && body !== undefined;
    if (isCompressed) response.setHeader("content-encoding", "gzip");
    if (isCompressed && !compressed.has(path)) compressed.set(path, gzipSync(body));
    response.writeHead(status, { "content-type": type, ...headers, ...page?.headers });
    response.end(isCompressed ? compressed.get(path) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}`, pages, headers, close };
}
