import type { ReactNode } from "react";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { withQuery } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Link } from "~/ui/links/link";
import { signUpsDisabled } from "./sign-up";

interface SignUpFrameProps {
  intro: string;
  enabled: boolean;
  returnTo?: string;
  children: ReactNode;
}

export function SignUpFrame({ intro, enabled, returnTo, children }: SignUpFrameProps): ReactNode {
  return (
    <SignInPage intro={intro}>
      {!enabled && <Callout tone="warning" title={signUpsDisabled} />}
      {children}
      <p>
        Already have an account? <a href={withQuery("/login", { returnTo })}>Login</a>
      </p>
    </SignInPage>
  );
}

export function Agreement({ adultsOnly = false }: { adultsOnly?: boolean }): ReactNode {
  return (
    <p className="quiet small">
      By going on, you {adultsOnly && "confirm that you are 18 or over, and "}agree to our{" "}
      <Link to="/terms">Terms</Link>. Our <Link to="/privacy">Privacy Policy</Link> says what we
      keep and why.
    </p>
  );
}
