import { LRUCache } from "lru-cache";
import { settings } from "~/platform/settings.server";
import type { RenderedPage } from "./rendered-page";

export const cacheBytes = 32 * 1024 * 1024;

export interface PageCache {
  /** The page for this key, from one render however many ask for it at once. */
  get(key: string, render: () => Promise<RenderedPage>): Promise<RenderedPage>;
  empty(): void;
}

interface Entry {
  page: Promise<RenderedPage>;
  expires: number;
}

function canShare({ status, headers }: RenderedPage): boolean {
  const forbidden = headers.has("Set-Cookie") || headers.get("Cache-Control")?.includes("no-store");
  return status === 200 && !forbidden;
}

/** Keeps pages for a few seconds: long enough for a whole school that scans one QR code. */
export function createPageCache(): PageCache {
  const entries = new LRUCache<string, Entry>({ maxSize: cacheBytes });

  async function renderAndKeep(
    key: string,
    page: Promise<RenderedPage>,
    expires: number,
  ): Promise<RenderedPage> {
    const entry = { page, expires };
    entries.set(key, entry, { size: key.length });
    // If the cache was emptied meanwhile, this render may be from before the change.
    const isCurrent = (): boolean => entries.peek(key) === entry;
    try {
      const rendered = await page;
      if (isCurrent()) {
        entries.delete(key);
        // Half as much again allows for its compressed copies.
        const size = key.length + Math.ceil(1.5 * rendered.body.length) + 2048;
        if (canShare(rendered)) entries.set(key, entry, { size });
      }
      return rendered;
    } catch (error) {
      if (isCurrent()) entries.delete(key);
      throw error;
    }
  }

  return {
    async get(key, render) {
      const { pageCacheSeconds } = settings();
      if (pageCacheSeconds === 0) return render();
      const entry = entries.get(key);
      if (!entry || entry.expires <= Date.now()) {
        return renderAndKeep(key, render(), Date.now() + pageCacheSeconds * 1000);
      }
      const page = await entry.page;
      return canShare(page) ? page : render();
    },
    empty: () => entries.clear(),
  };
}
