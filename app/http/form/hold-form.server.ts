import type { ActionFunctionArgs, TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { canHoldFormFor, holdForm, releaseHeldForms } from "~/features/accounts/held-forms.server";
import { formIdField } from "~/lib/forms/form-reply";
import { pathOf, withQuery, type Href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { findActor } from "../guards.server";
import { errorPage, goTo } from "../responses.server";
import type { Body, FileFields } from "./read-body.server";
import { replyTo } from "./reply.server";
import { noUploads, takeUploads } from "./uploads.server";

/** Keeps a form whose author is no longer signed in here. Signing in again brings it back. */
export async function holdForSignIn(
  args: ActionFunctionArgs,
  authorId: string,
  body: Body,
  {
    schema,
    files = {},
    forgetsFiles,
  }: { schema: z.ZodType; files?: FileFields; forgetsFiles?: boolean },
): Promise<TypedResponse<never>> {
  if (!(await canHoldFormFor(authorId))) {
    throw errorPage(403, {
      title: "You have been signed out",
      text: "Nothing was saved. Copy anything that you need before you leave this page.",
      backTo: "/login",
      backLabel: "Login",
    });
  }

  const path = withQuery(pathOf(args.request), { held: null, index: null });
  const reply = replyTo(await takeUploads(body, forgetsFiles ? {} : files, authorId), schema);
  await holdForm(authorId, path, reply, new Date());

  const somebodyElse = await findActor(args);
  return goTo({
    to: somebodyElse ? "/" : withQuery("/login", { returnTo: path }),
    notice: {
      kind: "error",
      title: somebodyElse ? "That form belongs to another account" : "You have been signed out",
      text: `It has not been sent. Sign in to that account within ${retention.heldFormMinutes} minutes, and it will be there as you left it.`,
    },
  });
}

/** Keeps what was typed in these fields for when the page is next opened, in place of any earlier text. */
export async function holdText(
  request: Request,
  accountId: string,
  body: Body,
  names: string[],
): Promise<void> {
  const path = new URL(request.url).pathname as Href;
  await releaseHeldForms(accountId, path);
  const typed = [...body.fields].filter(([name, text]) => text && names.includes(name));
  if (typed.length === 0) return;
  const fields = new URLSearchParams([[formIdField, body.fields.get(formIdField) ?? ""], ...typed]);
  await holdForm(
    accountId,
    path,
    replyTo(noUploads({ ...body, fields }), z.object({})),
    new Date(),
  );
}
