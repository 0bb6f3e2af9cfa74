import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { bundle, bundleAsOne, minified, PROGRAM_FOLDER } from "./rollup.js";
import { ROOT } from "./shell.js";

const CORE = "n-queens.core";

/** @param {string} path */
const isForPrograms = (path) => path.startsWith(join(ROOT, PROGRAM_FOLDER));

/**
 * A part is named by its file and the folder of that. The package leaves out those named `program-`.
 * @param {import("rollup").PreRenderedChunk} chunk
 */
function partName({ facadeModuleId, moduleIds, name }) {
  const own = facadeModuleId && basename(dirname(facadeModuleId));
  const folder = moduleIds.some(isForPrograms) ? "program" : own;
  return `parts/${folder && folder !== name ? `${folder}-` : ""}${name}.js`;
}

/** The core script and its parts, by their paths in dist/. @returns {Promise<[path: string, code: string][]>} */
export async function coreAndParts() {
  const chunks = await bundle(
    { [CORE]: "entries/core.ts" },
    {
      format: "amd",
      exports: "named",
      minifyInternalExports: true,
      chunkFileNames: partName,
      // A Korean page gets all its words in one request, but for those of the Program tab.
      manualChunks: (path) => (path.endsWith(".ko.ts") && !isForPrograms(path) ? "korean" : null),
      onlyExplicitManualChunks: true,
    },
  );
  const loader = await bundleAsOne("entries/loader.ts");
  // Any change renames every part, so a cached core never meets a part of another build.
  const everything = JSON.stringify([loader, chunks.map(({ code }) => code)]);
  const hash = createHash("sha256").update(everything).digest("hex").slice(0, 10);

  return Promise.all(
    chunks.map(async ({ isEntry, fileName, code }) => {
      const define = isEntry
        ? `${loader} const define = entry("${CORE}", "${hash}");`
        : "const { define } = document.currentScript;";
      const path = isEntry ? fileName : fileName.replace(/js$/, `${hash}.js`);
      return [path, await minified(`(() => { ${define} ${code} })();`)];
    }),
  );
}
