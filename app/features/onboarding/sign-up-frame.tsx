import type { ReactNode } from "react";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { withQuery } from "~/lib/paths";
import { Callout } from "~/ui/content/callout";
import { signUpsDisabled } from "./sign-up";

interface SignUpFrameProps {
  title: string;
  intro: string;
  enabled: boolean;
  returnTo?: string;
  children: ReactNode;
}

export function SignUpFrame(props: SignUpFrameProps): ReactNode {
  const { title, intro, enabled, returnTo, children } = props;
  return (
    <SignInPage title={title} intro={intro}>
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
      <a href="/terms">Terms</a>. Our <a href="/privacy">Privacy Policy</a> says what we keep and
      why.
    </p>
  );
}
