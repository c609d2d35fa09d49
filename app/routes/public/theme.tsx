import type { ReactNode } from "react";
import { z } from "zod";
import { setCookie } from "~/http/cookies.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone } from "~/http/guards.server";
import { localPath } from "~/lib/href";
import { themes } from "~/lib/root-data";
import { optionsFrom, Radios } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { useRootData } from "~/ui/root-data";
import { themeLabels } from "~/ui/shell/theme-switch";

export const handle = page({ title: "Choose a theme", noindex: true });

export const action = formAction(anyone, {
  schema: z.object({
    theme: z.enum(themes, "Choose Light, Dark or System."),
    returnTo: z.string().optional(),
  }),
  run: async ({ value }) => ({
    to: localPath(value.returnTo) ?? "/theme",
    cookies: [setCookie("theme", value.theme)],
  }),
});

export default function ThemePage(): ReactNode {
  return (
    <div className="container-narrow page stack">
      <PageHeader />
      <Form id="theme" defaults={{ theme: useRootData()?.theme }}>
        <Radios
          name="theme"
          label="Theme"
          hint="System follows your device's own setting."
          options={optionsFrom(themeLabels)}
        />
        <Submit>Save theme</Submit>
      </Form>
    </div>
  );
}
