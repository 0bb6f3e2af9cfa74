/** How the board is drawn for an author's own program. @param {import("./index.js").Host["view"]} view @returns {import("../../player/picture.js").Look} */
export const lookOf = (view) => ({
  ...view,
  arrayName: view.names?.match(/(?:^|[\s,])board:([^\s,]+)/i)?.[1],
  choosesFirst: view.order === "choose-first",
});
