import type { ReactNode } from "react";
import { Button, type ButtonLook } from "./button";
import { Icon } from "../pictures/icon";

/** Only a script can open the print dialog, so without one this says where to find it. */
export function PrintButton({ variant }: ButtonLook): ReactNode {
  return (
    <>
      <Button type="button" variant={variant} className="js-only" data-print>
        <Icon name="print" />
        Print
      </Button>
      <p className="quiet no-js-only no-print">To print, choose Print in your browser’s menu.</p>
    </>
  );
}
