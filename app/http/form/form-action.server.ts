import { json, type ActionFunctionArgs, type TypedResponse } from "@remix-run/node";
import type { z } from "zod";
import type { Actor } from "~/features/accounts/account";
import type { ErrorPage } from "~/lib/error-page";
import { NotFound } from "~/lib/errors";
import { noFields } from "~/lib/forms/fields";
import { formIdField, submissionIdField, type FormReply } from "~/lib/forms/form-reply";
import { databaseIsUp } from "~/platform/db.server";
import { log } from "~/platform/log.server";
import { anyone, findActor, type Guard } from "../guards.server";
import { crossSiteMessage, isCrossSite } from "../origin.server";
import { errorPage } from "../responses.server";
import { databaseDown, noLongerAllowed, recordGone, sentText } from "./failure.server";
import { holdForSignIn } from "./hold-form.server";
import { discardBody, readBody, type Body } from "./read-body.server";
import { replyTo } from "./reply.server";
import { runForm, type FormHandler } from "./run-form.server";
import { authorOf } from "./submission-id.server";
import { noUploads } from "./uploads.server";

type FormAction = (args: ActionFunctionArgs) => Promise<TypedResponse<FormReply>>;

/**
 * The one way to take a form. It refuses other sites, keeps the text and files of a refused form,
 * holds one whose session has ended, and gives a form that is sent twice the effect of one.
 * A form with no fields needs no schema. docs/contributors/architecture.md has an example.
 */
export function formAction<Who extends Actor | null, Schema extends z.ZodType>(
  guard: Guard<Who>,
  handler: Partial<FormHandler<Who, Schema>>,
): FormAction {
  const main: FormHandler<Who, z.ZodType> = { schema: noFields, ...handler };
  return formActions(guard, { main });
}

/**
 * For a page with several forms. `<Form id="note">` and `<Form id="note:123">` reach the handler
 * named `note`, as does `<Submit handler="note">`. A `<LeaveButton>` reaches `leave`.
 * Anything else reaches the first.
 */
export function formActions<Who extends Actor | null, Schemas extends Record<string, z.ZodType>>(
  guard: Guard<Who>,
  handlers: { [Name in keyof Schemas]: FormHandler<Who, Schemas[Name]> },
): FormAction {
  const named = new Map(Object.entries(handlers as Record<string, FormHandler<Who, z.ZodType>>));
  const [first] = named.values();
  if (!first) throw new Error("An action needs at least one form");
  const fileFields = Object.fromEntries(
    [...named.values()].flatMap(({ files = {} }) => Object.entries(files)),
  );

  return async (args) => {
    refuseUnlessOurs(args.request);
    const body = await readBody(args.request, fileFields);
    const [name = ""] = body.fields.getAll(formIdField).at(-1)?.split(":") ?? [];
    const handler = named.get(body.fields.has("leaveTo") ? "leave" : name) ?? first;

    try {
      const author = authorOf(body.fields.get(submissionIdField) ?? undefined);
      if (guard !== anyone && author && author !== (await findActor(args))?.id) {
        return await holdForSignIn(args, author, body, handler);
      }
      const actor = await guard(args);
      return await runForm({ args, actor, body, handler, guard });
    } catch (error) {
      return await answerFailure(error, body, handler);
    } finally {
      await discardBody(body);
    }
  };
}

function refuseUnlessOurs({ method, url, headers }: Request): void {
  if (isCrossSite({ method, pathname: new URL(url).pathname, headers })) {
    throw errorPage(403, { title: "Not allowed", text: crossSiteMessage });
  }
  if (method !== "POST") throw errorPage(405, { title: "Forms must be sent with POST" });
}

/** Whatever went wrong, the person's text is in the answer. */
async function answerFailure(
  error: unknown,
  body: Body,
  { schema, failure }: { schema: z.ZodType; failure?: string },
): Promise<TypedResponse<FormReply>> {
  const sent = sentText(body.fields);
  if (error instanceof NotFound) throw errorPage(404, { ...recordGone, sent });
  if (error instanceof Response) {
    // A guard sends people elsewhere, but one who was shown this form must not lose their text.
    const lostText = body.fields.has(submissionIdField) && sent.length > 0;
    if (error.status < 400) throw lostText ? errorPage(403, { ...noLongerAllowed, sent }) : error;
    throw errorPage(error.status, { ...((await error.json()) as ErrorPage), sent });
  }

  log.error({ err: error }, "a form could not be saved");
  if (!(await databaseIsUp())) throw errorPage(503, { ...databaseDown, sent });
  const formErrors = [
    body.files.size > 0 || body.stagingFailure
      ? "Something went wrong on our side, and nothing was saved. Choose your file again, and try again in a minute."
      : (failure ?? "Something went wrong. Please try again."),
  ];
  return json(replyTo(noUploads(body), schema, { formErrors }), 500);
}
