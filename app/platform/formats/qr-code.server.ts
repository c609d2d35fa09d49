import { encode } from "uqr";
import type { QrPattern } from "~/lib/qr-pattern";
import { absoluteUrl } from "../settings.server";

/** A code for a page of this site, with enough to spare to survive a crease or a drawing pin. */
export function qrCodeFor(page: string): QrPattern {
  const { size, data } = encode(absoluteUrl(page), { ecc: "M", border: 4 });
  const lines = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      (run) => `M${run.index} ${y}.5h${run[0].length}`,
    ),
  );
  return { size, path: lines.join("") };
}
