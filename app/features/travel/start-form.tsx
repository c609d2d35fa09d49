import type { ReactNode } from "react";
import { withQuery, type Href } from "~/lib/href";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { ActionButton, Submit } from "~/ui/form/submit";
import { HiddenField, TextField } from "~/ui/form/text-field";
import { ButtonLink } from "~/ui/links/link";

export function StartForm(defaults: {
  from?: string;
  ownDevice?: boolean;
  returnTo: Href;
}): ReactNode {
  return (
    <Form id="start" action="/start" defaults={defaults}>
      <HiddenField name="returnTo" />
      <TextField
        name="from"
        label="Where do you start from?"
        hint="A postcode, town or village. It stays in your browser, and no employer sees it."
        autoComplete="off"
      />
      <Checkbox name="ownDevice" label="This device is mine, so remember it" />
      <Submit variant="secondary">Show my journey</Submit>
    </Form>
  );
}

/** Says where journeys are from, with the ways to change that and to have it forgotten. */
export function StartingFrom({
  name,
  returnTo,
  afterForgetting = returnTo,
}: {
  name: string;
  returnTo: Href;
  afterForgetting?: Href;
}): ReactNode {
  return (
    <div className="cluster starting-from">
      <p>
        Starting from <strong>{name}</strong>
      </p>
      <div className="cluster">
        <ButtonLink to={withQuery("/start", { returnTo })} variant="quiet" small rel="nofollow">
          Change
        </ButtonLink>
        <ActionButton
          id="forget"
          action="/start"
          values={{ returnTo: afterForgetting }}
          variant="quiet"
          small
        >
          Forget
        </ActionButton>
      </div>
    </div>
  );
}
