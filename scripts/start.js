import "./build.js";
import { join } from "node:path";
import { fileServer, listen } from "./serve.js";
import { fail, ROOT } from "./shell.js";

const DEFAULT_PORT = 8080;
const { PORT } = process.env;

/** @param {number} port */
const serve = (port) => listen(fileServer(join(ROOT, "dist")), port);

const address = await serve(PORT ? Number(PORT) : DEFAULT_PORT).catch((error) =>
  PORT ? fail(`Cannot serve on PORT=${PORT}: ${error.message}`) : serve(0),
);
console.log(`\nn-queens is at ${address}`);
