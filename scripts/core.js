import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { bundle, bundleAsOne, minified } from "./rollup.js";
import { ROOT } from "./shell.js";

/** @param {string} path */
const isForPrograms = (path) => path.startsWith(join(ROOT, "www/site/write"));

/**
 * A part is named by its file and the folder of that. The package leaves out those named `program-`.
 * @param {import("rollup").PreRenderedChunk} chunk
 */
function partName({ facadeModuleId, moduleIds, name }) {
  const own = facadeModuleId && basename(dirname(facadeModuleId));
  const folder = moduleIds.some(isForPrograms) ? "program" : own;
  return `${folder && folder !== name ? `${folder}-` : ""}${name}.js`;
}

/**
 * A script and the parts that it fetches, by their paths in dist/.
 * @param {string} name @param {string} entry @param {string} folder of its parts
 * @returns {Promise<[path: string, code: string][]>}
 */
export async function scriptAndParts(name, entry, folder) {
  const chunks = await bundle(
    { [name]: entry },
    {
      format: "amd",
      exports: "named",
      minifyInternalExports: true,
      chunkFileNames: (chunk) => `${folder}/${partName(chunk)}`,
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
        ? `${loader} const define = entry("${name}", "${folder}", "${hash}");`
        : "const { define } = document.currentScript;";
      const path = isEntry ? fileName : fileName.replace(/js$/, `${hash}.js`);
      return [path, await minified(`(() => { ${define} ${code} })();`)];
    }),
  );
}
