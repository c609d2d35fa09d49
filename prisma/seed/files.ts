import sharp from "sharp";
import type { FileUse, ImageUse } from "~/features/files/file";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { storeBytes } from "~/features/files/store-upload.server";

/** Stores the seed's files, answering with their ids, and can take them all back. */
export interface SeedFiles {
  image(svg: string, use: ImageUse): Promise<string>;
  cv(name: string, pdf: Promise<Buffer>): Promise<string>;
  discard(): Promise<void>;
}

export function seedFiles(): SeedFiles {
  const started: Promise<string>[] = [];

  function store(name: string, making: Promise<Buffer>, use: FileUse): Promise<string> {
    const id = making.then(async (bytes) => (await storeBytes({ name, bytes }, use, null)).id);
    started.push(id);
    return id;
  }

  return {
    image: (svg, use) =>
      store(`${use}.png`, sharp(Buffer.from(svg)).png({ compressionLevel: 1 }).toBuffer(), use),
    cv: (name, pdf) => store(name, pdf, "cv"),
    async discard() {
      const results = await Promise.allSettled(started);
      await removeUnusedFiles(
        results.map((result) => (result.status === "fulfilled" ? result.value : null)),
      );
    },
  };
}
