import type { ReactNode } from "react";
import type { ImageRef } from "~/lib/image";
import { initials } from "~/lib/text/text";
import { Picture } from "./picture";
import { useSectorLook, type MaybeSector } from "./sector";

const pixels = { small: 40, medium: 56, large: 96 };

interface LogoProps {
  name: string;
  sector?: MaybeSector;
  image?: ImageRef | null;
  size?: keyof typeof pixels;
  eager?: boolean;
}

/** A logo, or initials in the sector's colour. It always stands beside the name, so it is silent. */
export function Logo({ sector, ...logo }: LogoProps): ReactNode {
  return <ColouredLogo {...logo} colours={useSectorLook(sector).className} />;
}

/** For a cached fragment, which cannot look its sector up. */
export function ColouredLogo(props: Omit<LogoProps, "sector"> & { colours: string }): ReactNode {
  const { name, colours, image, size = "medium", eager } = props;
  const className = `logo logo-${size}`;
  if (image)
    return (
      <Picture
        className={className}
        image={image}
        alt=""
        sizes={`${pixels[size]}px`}
        eager={eager}
      />
    );
  return (
    <span className={`${className} ${colours}`} aria-hidden="true">
      {initials(name)}
    </span>
  );
}
