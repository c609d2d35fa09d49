import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SignUpFrame } from "~/features/sign-up/sign-up-frame";
import { visitorPage } from "~/http/sign-in/sign-in.server";
import { withQuery } from "~/lib/href";
import { page } from "~/ui/layout/page";
import { ButtonLink } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";

export const handle = page({
  title: "Sign Up",
  description: "Create a free account to apply for jobs, or to put your company on the map.",
});

export const loader = visitorPage;

const choices = [
  {
    to: "/signup/personal",
    icon: "user",
    title: "I am looking for work",
    text: "Apply for jobs and apprenticeships, and see how each application is going.",
    action: "Create a personal account",
  },
  {
    to: "/signup/business",
    icon: "building",
    title: "I am an employer",
    text: "Put your company on the map, share its stories and advertise jobs.",
    action: "Create a company account",
  },
] as const;

export default function SignUp(): ReactNode {
  const visit = useLoaderData<typeof loader>();
  return (
    <SignUpFrame intro="Both kinds of account are free." {...visit}>
      {choices.map(({ to, icon, title, text, action }) => (
        <section className="card stack-small" key={to}>
          <span className="icon-tile">
            <Icon name={icon} />
          </span>
          <h2>{title}</h2>
          <p>{text}</p>
          <p>
            <ButtonLink to={withQuery(to, { returnTo: visit.returnTo })}>{action}</ButtonLink>
          </p>
        </section>
      ))}
    </SignUpFrame>
  );
}
