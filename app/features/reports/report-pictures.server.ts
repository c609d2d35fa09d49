import { buffer } from "node:stream/consumers";
import { openFile } from "~/features/files/open-file.server";
import { type ImageRef, imageWidths } from "~/lib/image";
import { db } from "~/platform/db.server";
import { log } from "~/platform/log.server";

/** Enough to see what a picture shows, at about 30 kB each. */
const copyWidth = 400;

/** Copies pictures into a report that is already saved, so that failing storage cannot lose it. */
export async function copyPictures(reportId: string, pictures: ImageRef[]): Promise<void> {
  for (const [position, { id, width }] of pictures.entries()) {
    try {
      const copy = imageWidths(width ?? copyWidth).findLast((stored) => stored <= copyWidth);
      const webp = new Uint8Array(await buffer((await openFile(id, copy)).stream));
      await db().reportPicture.createMany({ data: { reportId, position, webp } });
    } catch (error) {
      log.error({ err: error, reportId }, "a reported picture could not be copied");
    }
  }
}

/** For admins. */
export async function findReportPicture(
  reportId: string,
  position: string,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (!/^\d{1,2}$/.test(position)) return undefined;
  const picture = await db().reportPicture.findUnique({
    where: { reportId_position: { reportId, position: Number(position) } },
  });
  return picture?.webp;
}
