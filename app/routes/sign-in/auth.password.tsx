import type { HeadersFunction } from "@remix-run/node";
import type { ReactNode } from "react";
import { SignInPage } from "~/features/accounts/sign-in/sign-in-page";
import { ButtonLink } from "~/ui/links/link";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "No password needed", noindex: true });

export const headers: HeadersFunction = () => ({ Refresh: "3; url=/login" });

export default function Password(): ReactNode {
  return (
    <SignInPage intro="This site has no passwords: we email you a link instead. We are taking you to Login.">
      <p>
        <ButtonLink to="/login">Go to Login</ButtonLink>
      </p>
    </SignInPage>
  );
}
