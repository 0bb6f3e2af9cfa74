import { javaLanguage } from "@codemirror/lang-java";
import type { LanguageModule } from "./index.ts";

/** No Java compiler runs in a browser tab, so there is no runner. */
export default { syntax: javaLanguage } satisfies LanguageModule;
