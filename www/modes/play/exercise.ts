/** An exercise has no side panel, which would check any board and so give the answer away. */
export const isExercise = ({ locked, help }: { locked: string | null; help: string }) =>
  locked !== null || help !== "full";
