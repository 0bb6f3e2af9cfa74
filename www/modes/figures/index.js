import { registerFigures } from "../../element/registry.js";

registerFigures(() => import("./figure.js"));
