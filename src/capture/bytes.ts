/**
 * Arguments, paths and variables need not be UTF-8. This is a string with one character for each byte, so that string
 * methods work on it and nothing is lost.
 */
export type Bytes = string;

export const toBytes = (text: string | Buffer): Bytes => Buffer.from(text).toString("latin1");

export const toBuffer = (bytes: Bytes) => Buffer.from(bytes, "latin1");

/** For messages: bytes that are not UTF-8 become U+FFFD. */
export const toText = (bytes: Bytes) => toBuffer(bytes).toString();
