import type { ReactNode } from "react";
import { type ImageRef, imageUrl, imageWidths } from "~/lib/image";

interface PictureProps {
  image: ImageRef;
  alt: string;
  sizes: string;
  className?: string;
  /** For a picture on the first screen, which should not wait to be scrolled to. */
  eager?: boolean;
}

export function Picture({ image, alt, sizes, className, eager }: PictureProps): ReactNode {
  const widths = image.width ? imageWidths(image.width) : [];
  return (
    <img
      className={className}
      src={imageUrl(image, 400)}
      srcSet={widths.map((width) => `${imageUrl(image, width)} ${width}w`).join(", ") || undefined}
      sizes={sizes}
      width={image.width ?? undefined}
      height={image.height ?? undefined}
      alt={alt}
      loading={eager ? undefined : "lazy"}
    />
  );
}
