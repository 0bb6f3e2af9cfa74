import { registerFigures } from "../../element/registry.ts";

registerFigures(() => import("./figure.ts"));
