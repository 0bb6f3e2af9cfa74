export { poses as posesOf } from "./modules/search.js";

/** The places of the poses that differ: the members of the symmetry class. @param {import("./types.js").Pose[]} poses */
export const membersOf = (poses) => [...new Set(poses.map(({ first }) => first))];
