import type { ReactNode } from "react";
import { Checkbox, type Option, Radios } from "~/ui/form/choices";
import { digestHour, type Preferences } from "~/features/notifications/preferences";

const options: (Option & { value: Preferences["mailFrequency"] })[] = [
  { value: "instant", label: "At once", hint: "An email each time something happens." },
  {
    value: "daily",
    label: "Daily digest",
    hint: `One email at ${digestHour}am, and only if there is something new.`,
  },
  { value: "off", label: "Off", hint: "You can still see everything when you sign in." },
];

interface PreferencesFieldsProps {
  forBusiness: boolean;
  offerMarketing: boolean;
}

export function PreferencesFields(props: PreferencesFieldsProps): ReactNode {
  const news = props.forBusiness
    ? "new applications and messages from applicants"
    : "news of your applications, messages from employers, alerts and reminders";
  return (
    <>
      <Radios
        name="mailFrequency"
        label="How often should we email you?"
        hint={`This covers ${news}. ${props.forBusiness ? "Sign-in links" : "Sign-in links, interviews, offers and refusals"} always come at once.`}
        options={options}
      />
      {props.offerMarketing && (
        <Checkbox
          name="marketing"
          label="Send me marketing updates"
          hint="Untick this at any time to withdraw your consent."
        />
      )}
    </>
  );
}
