import type { Readable } from "node:stream";

/** Keeps bytes privately. Everything in it reaches people through the app, and only that way. */
export interface FileStore {
  /** Resolves, with a new key, once the bytes would survive a crash. */
  put(bytes: Buffer): Promise<string>;
  /** Rejects if the store has no such key. */
  open(key: string): Promise<Readable>;
  /** A key that has already gone is not an error. */
  remove(keys: string[]): Promise<void>;
}
