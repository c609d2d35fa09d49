import jsQR from "jsqr";
import sharp from "sharp";

/** What a phone would read from the QR code in this picture. */
export async function scanQrCode(picture: Buffer) {
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
