import type { Actor, AgeBand } from "~/features/accounts/account";
import { storeCvForEmployer } from "~/features/cv/cv-file.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { UserError } from "~/lib/errors";
import { log } from "~/platform/log.server";
import type { ApplicationInput } from "../application-forms";
import { checkSchoolAgeCv } from "../cvs.server";

const field = "attachCv";

/** Stores the CV builder's CV, if the form asks for it, so that `send` can attach it like an upload. */
export async function withBuiltCv<Input extends ApplicationInput, Sent>(
  actor: Actor,
  input: Input,
  send: (input: Input) => Promise<Sent>,
  findRecipient: () => Promise<{ ageBand: AgeBand | null } | null>,
): Promise<Sent> {
  if (!input.attachCv) return send(input);
  const ageBand = (await findRecipient())?.ageBand ?? input.ageBand;
  // `send` refuses a form that gives no age, or has nowhere to go.
  if (!ageBand) return send(input);
  if (input.cv && ageBand === "school") await checkSchoolAgeCv(actor, input.cv);
  if (input.cv)
    throw new UserError("Send just one CV. Untick this, or remove the file.", { field });

  const cv = await storeCvForEmployer(actor, ageBand, field);
  try {
    return await send({ ...input, cv, attachCv: false });
  } finally {
    // A form that was refused, or sent twice, has not attached it. The sweep is the fallback.
    await removeUnusedFiles([cv]).catch((error: unknown) =>
      log.warn({ err: error }, "could not remove a spare CV"),
    );
  }
}
