import type { ReactNode } from "react";
import { ButtonLink } from "~/ui/links/link";
import { useViewer } from "~/ui/root-data";

export function SignUpPrompt(): ReactNode {
  if (useViewer()) return null;
  return (
    <section className="card spread">
      <div className="stack-small">
        <h2>Ready to find your dream job?</h2>
        <p>An account is free and needs no password. Use it to apply, and to see every reply.</p>
      </div>
      <div className="cluster">
        <ButtonLink to="/signup/personal">Create Account</ButtonLink>
        <ButtonLink to="/login" variant="secondary">
          Sign In
        </ButtonLink>
      </div>
    </section>
  );
}
