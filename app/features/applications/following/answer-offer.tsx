import type { ReactNode } from "react";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import type { ApplicationDetail } from "../find-application.server";

/** For a job. Work experience is answered on its placement's page. */
export function AnswerOffer({
  application: { id, status, offerAnswer, company },
}: {
  application: Serialized<ApplicationDetail>;
}): ReactNode {
  return (
    <Form id="accept" className="card form" onlyIf={status === "offered" && !offerAnswer}>
      <h2>{`${company.name} has made you an offer`}</h2>
      <div className="form-actions">
        <Submit busy="Sending...">Accept the offer</Submit>
        <ButtonLink to={href("/account/applications/:id/withdraw", id)} variant="secondary">
          Decline
        </ButtonLink>
      </div>
    </Form>
  );
}
