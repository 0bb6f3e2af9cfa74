/** The largest board that is searched exactly. */
export const MAX_SIZE = 32;
export const MAX_SEED = 2 ** 32 - 1;
