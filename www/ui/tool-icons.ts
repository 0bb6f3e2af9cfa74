/** Outlines on a 24 by 24 grid, for `IconButton`. */
export const TOOL_ICONS = {
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  zoomIn: "M15 15l4 4M7.5 10h5M10 7.5v5M16 10a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
  zoomOut: "M15 15l4 4M7.5 10h5M16 10a6 6 0 1 1-12 0 6 6 0 0 1 12 0",
  undo: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  block: "M6 6h12v12H6zM6 12l6-6M6 18L18 6M12 18l6-6",
  counts: "M10 5L8 19M16 5l-2 14M6 9.5h13M5 14.5h13",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  close: "M6 6l12 12M18 6L6 18",
};
