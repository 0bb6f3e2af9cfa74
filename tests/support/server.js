import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves the files of a folder, with no special headers. @param {string} folder */
export const fileServer = (folder) => createServer(sirv(folder, { dev: true }));

/** Starts a server on a free port, and gives its address. @param {import("node:http").Server} server */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://localhost:${port}/`;
}
