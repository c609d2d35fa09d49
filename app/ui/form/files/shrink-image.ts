import { type Attempt, lightEnoughBytes, shrinkPlan } from "./shrink-plan";

function draw(picture: ImageBitmap, attempt: Attempt, type: string): Promise<Blob> {
  const canvas = new OffscreenCanvas(attempt.width, attempt.height);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("Canvas not supported");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, attempt.width, attempt.height);
  return canvas.convertToBlob({ type, quality: attempt.quality });
}

/** A lighter copy to send over a weak signal, or the original if the browser cannot make one. */
export async function shrinkImage(file: File): Promise<File> {
  if (file.size <= lightEnoughBytes) return file;
  // A JPEG would lose a logo's clear background.
  const type = /jpeg|hei[cf]/.test(file.type) ? "image/jpeg" : "image/webp";
  let lightest: Blob = file;
  try {
    const picture = await createImageBitmap(file);
    for (const attempt of shrinkPlan(picture.width, picture.height)) {
      const copy = await draw(picture, attempt, type);
      if (copy.size < lightest.size) lightest = copy;
      if (copy.size <= lightEnoughBytes) break;
    }
    picture.close();
  } catch {
    // The server takes the original, or says what is wrong with it.
    return file;
  }
  return new File([lightest], file.name, { type: lightest.type });
}
