import type { Readable } from "node:stream";

/** Keeps bytes privately. Everything in it reaches people through the app, and only that way. */
export interface FileStore {
  /**
   * Resolves, with a new key, once the bytes would survive a crash. Nothing is written until
   * `noteKey` has resolved, so the caller can leave word of bytes that a crash would strand.
   */
  put(bytes: Buffer, noteKey?: (key: string) => Promise<void>): Promise<string>;
  /** Rejects if the store has no such key. */
  open(key: string): Promise<Readable>;
  /** A key that has already gone is not an error. */
  remove(keys: string[]): Promise<void>;
  /** Rejects if the store is full or out of reach. */
  check(): Promise<void>;
}
