// How much of a table the playground takes.

export const MAX_MEGABYTES = 10;
export const MAX_ROWS = 10_000;
export const MAX_TERMS = 60;
