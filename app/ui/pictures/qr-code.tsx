import type { ReactNode } from "react";
import type { QrPattern } from "~/lib/qr-pattern";
import { classNames } from "../class-names";

interface QrCodeProps {
  pattern: QrPattern;
  label: string;
  className?: string;
}

/** Black on white in either theme, because many scanners read nothing else. */
export function QrCode({ pattern: { size, path }, label, className }: QrCodeProps): ReactNode {
  return (
    <svg
      className={classNames("qr-code", className)}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
}
