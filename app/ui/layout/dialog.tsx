import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Href } from "~/lib/href";
import { Link } from "../links/link";
import { Icon } from "../pictures/icon";
import { useParentPath } from "../root-data";
import { makeModal } from "./make-modal";
import { CurrentNotice } from "./notice";

export interface DialogProps {
  title: string;
  /** By default, the page that it is drawn over. */
  closeTo?: Href;
  children: ReactNode;
}

/** The whole of a nested route, drawn over its parent page. */
export function Dialog({ title, closeTo, children }: DialogProps): ReactNode {
  const parent = useParentPath();
  const dialog = useRef<HTMLDialogElement>(null);
  // Read while rendering, because the heading has taken the focus before any effect runs.
  const [opener] = useState(() =>
    typeof document === "undefined" ? null : document.activeElement,
  );
  useEffect(() => {
    if (dialog.current) makeModal(dialog.current);
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [opener]);

  return (
    <div className="dialog-backdrop">
      <dialog ref={dialog} className="dialog" aria-labelledby="dialog-title" open>
        <div className="dialog-header">
          {/* eslint-disable-next-line jsx-a11y/no-autofocus -- Without JavaScript, nothing else moves the keyboard into the dialog. */}
          <h2 id="dialog-title" tabIndex={-1} autoFocus>
            {title}
          </h2>
          <Link className="icon-button dialog-close" to={closeTo ?? parent} aria-label="Close">
            <Icon name="close" />
          </Link>
        </div>
        <div className="dialog-body stack">
          <CurrentNotice />
          {children}
        </div>
      </dialog>
    </div>
  );
}
