import type { ReactNode } from "react";
import { cardWidth, type ImageRef, imageUrl, imageWidths } from "~/lib/image";

interface PictureProps {
  image: ImageRef;
  alt: string;
  sizes: string;
  className?: string;
  /** For a picture on the first screen, which should not wait to be scrolled to. */
  eager?: boolean;
  /** Leaves out the copies that are narrower than this. */
  narrowest?: number;
}

export function Picture(props: PictureProps): ReactNode {
  const { image, alt, sizes, className, eager, narrowest = 0 } = props;
  const widths = image.width ? imageWidths(image.width).filter((width) => width >= narrowest) : [];
  return (
    <img
      className={className}
      src={imageUrl(image, cardWidth)}
      srcSet={widths.map((width) => `${imageUrl(image, width)} ${width}w`).join(", ") || undefined}
      sizes={sizes}
      width={image.width ?? undefined}
      height={image.height ?? undefined}
      alt={alt}
      loading={eager ? undefined : "lazy"}
    />
  );
}
