/** Undefined if the browser's storage refuses, as it does where it is forbidden or full. */
export function attempt<T>(action: () => T) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
