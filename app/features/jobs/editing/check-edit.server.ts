import { Conflict } from "~/lib/errors";
import { plural } from "~/lib/text/text";
import { db } from "~/platform/db.server";
import type { Advert } from "../advert";
import { placesGone, unstatedType, workExperience } from "../job";
import type { OwnJob } from "./own-job.server";

type Edit = Pick<Advert, "jobType" | "youngestAgeBand" | "places">;

/** Refuses an edit of a locked job that would change what people have applied for, or been given. */
export async function checkEdit(saved: OwnJob, edit: Edit): Promise<void> {
  const gone = placesGone(saved);
  if (edit.places !== null && edit.places !== saved.places && edit.places < gone) {
    throw new Conflict(`You have given ${plural(gone, "place")} already. Enter ${gone} or more.`, {
      field: "places",
    });
  }

  // Saying at last what kind of job it is changes nobody's safeguards.
  const statesType = saved.jobType === unstatedType && edit.jobType !== workExperience;
  const [field, what] =
    edit.jobType !== saved.jobType && !statesType
      ? ["jobType", "its type"]
      : edit.youngestAgeBand !== saved.youngestAgeBand
        ? ["youngestAgeBand", "who can apply"]
        : [];
  if (!field) return;
  const applied = await db().application.count({
    where: { jobId: saved.id, status: { notIn: ["withdrawn", "closed"] } },
  });
  if (applied > 0) {
    throw new Conflict(
      `People have applied for this job, so you cannot change ${what}. Close it, and use Copy to post a new one.`,
      { field },
    );
  }
}
