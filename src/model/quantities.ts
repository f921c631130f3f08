// The kinds of number in a report. Their tags become constraints in the JSON Schema.

/**
 * A whole number of things.
 * @asType integer
 * @minimum 0
 */
export type Count = number;

/**
 * A position in a list, or an id.
 * @asType integer
 * @minimum 0
 */
export type Index = number;

/**
 * A code or a line number, as the driver, the system or the debug information gives it.
 * @asType integer
 */
export type Integer = number;

/**
 * A length of time, or a time from the trace's start.
 * @minimum 0
 */
export type Nanoseconds = number;

/**
 * An amount of memory.
 * @minimum 0
 */
export type Bytes = number;
