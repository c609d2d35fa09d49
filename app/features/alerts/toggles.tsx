import type { ReactNode } from "react";
import { href, type Href } from "~/lib/href";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import { Icon, type IconName } from "~/ui/pictures/icon";
import { useCurrentPath, useViewer } from "~/ui/root-data";

interface ToggleProps {
  /** A route with the handlers `add` and `remove`, whose own page asks before adding. */
  path: Href;
  on: boolean;
  icon: IconName;
  addLabel: string;
  removeLabel: string;
}

/** One press for somebody signed in. A visitor gets a link, so their page can be cached. */
function Toggle({ path, on, icon, addLabel, removeLabel }: ToggleProps): ReactNode {
  const signedIn = useViewer() !== null;
  // While that page is open, the form is in its dialog, where any error can be seen.
  const asking = useCurrentPath().startsWith(path);
  const look = { variant: "secondary", small: true } as const;
  const content = (
    <>
      <Icon name={on ? "check" : icon} />
      {on ? removeLabel : addLabel}
    </>
  );
  return signedIn && !asking ? (
    <ActionButton id={on ? "remove" : "add"} action={path} {...look}>
      {content}
    </ActionButton>
  ) : (
    <ButtonLink to={path} rel="nofollow" {...look}>
      {content}
    </ButtonLink>
  );
}

export function SaveButton({ jobId, saved }: { jobId: string; saved: boolean }): ReactNode {
  const path = href("/job/:id/save", jobId);
  return <Toggle path={path} on={saved} icon="bookmark" addLabel="Save" removeLabel="Unsave" />;
}

export function FollowButton({ slug, following }: { slug: string; following: boolean }): ReactNode {
  const path = href("/company/:slug/follow", slug);
  return <Toggle path={path} on={following} icon="bell" addLabel="Follow" removeLabel="Unfollow" />;
}
