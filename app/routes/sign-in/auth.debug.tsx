import type { ReactNode } from "react";
import { DemoMailbox, SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { retention } from "~/lib/retention";
import { page } from "~/ui/layout/page";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({
  title: "Trouble signing in?",
  description: "What to try when the sign-in email, link or code does not work.",
});

export default function Trouble(): ReactNode {
  return (
    <SignInPage>
      <DemoMailbox />
      <div className="prose">
        <h2>The email has not come</h2>
        <p>
          Wait a minute, then look in your junk folder and check how you spelt the address. Some
          school addresses block email from outside, so try a personal one. You can ask for one
          email each minute.
        </p>
        <h2>The link has expired</h2>
        <p>
          A link works once, for {retention.signInLinkMinutes} minutes. Open it anyway, and we will
          offer to send a new one.
        </p>
        <h2>My email is on another device</h2>
        <p>
          Read the 6-digit code there, and <Link to="/auth/manual">type it in</Link> on the device
          that asked for it. After five wrong tries the code stops working, but the link still does.
        </p>
        <h2>I keep being signed out</h2>
        <p>
          Signing in needs cookies, so check that your browser allows them. If you ticked “This is a
          shared computer”, you are signed out after {retention.sharedSessionHours} hours.
        </p>
        <h2>I cannot get into my old address</h2>
        <p>
          <Link to="/contact">Contact us</Link>, and we can move your account to a new one.
        </p>
      </div>
      <p>
        <ButtonLink to="/login">Back to Login</ButtonLink>
      </p>
    </SignInPage>
  );
}
