export { symmetryClass } from "./modules/search.js";
