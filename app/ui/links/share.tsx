import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { Icon } from "../pictures/icon";
import { useRootData } from "../root-data";

/** Shares the page that it is on. Without JavaScript it shows the address, ready to be copied. */
export function ShareButton(): ReactNode {
  const { pathname } = useLocation();
  const address = (useRootData()?.origin ?? "") + pathname;
  return (
    <div className="share">
      <Button type="button" variant="secondary" small popovertarget="share" data-share={address}>
        <Icon name="share" />
        Share
      </Button>
      <div id="share" className="share-panel card stack-small" popover="auto">
        <label className="field-label" htmlFor="share-address">
          Copy this link to share the page
        </label>
        <input id="share-address" className="input" value={address} readOnly />
      </div>
      <span className="share-result" role="status" />
    </div>
  );
}
