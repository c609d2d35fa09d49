import type { ReportSubject } from "~/generated/prisma/enums";

/** Each action as it follows its actor's name. `{}` is the record, and `{name}` a logged detail. */
export const phrases = {
  "account.created": "made an account for {}",
  "account.set_up": "set up a {accountType} account",
  "account.updated": "updated their profile",
  "account.age_changed": "changed their age group from “{wasAge}” to “{age}”",
  "account.age_corrected": "set the age group of {} to “{age}”",
  "account.notifications_changed": "changed which emails they get",
  "account.exported": "downloaded all their data",
  "account.cv_downloaded": "downloaded the CV that they built",
  "account.cv_deleted": "deleted the CV that they built",
  "account.draft_discarded": "deleted an application that they had not sent",
  "account.photo_removed": "took a photo off their profile",
  "account.unsubscribed": "turned off optional emails",
  "account.email_changed": "changed the email address of {}",
  "account.type_changed": "gave {} a {accountType} account",
  "account.admin_granted": "made {} an admin",
  "account.admin_revoked": "stopped {} being an admin",
  "account.link_printed": "printed a sign-in link for {}",

  "account.deleted": "deleted an account",

  "company.created": "added {}",
  "company.updated": "updated the profile of {}",
  "company.renamed": "renamed a company to {}",
  "company.pin_moved": "moved the map pin of {}",
  "company.pin_reset": "put the map pin of {} back at its address",
  "company.colleague_invited": "invited a colleague to {}",
  "company.invitation_cancelled": "cancelled an invitation to join {}",
  "company.colleague_joined": "joined the team of {}",
  "company.colleague_left": "left the team of {}",
  "company.colleague_removed": "removed a colleague from {}",
  "company.resubmitted": "asked again for {} to be approved",
  "company.approved": "approved {}",
  "company.rejected": "rejected {}",
  "company.flag_cleared": "cleared the flag on {}",
  "company.listed": "listed {} although its profile is short",
  "company.unlisted": "stopped listing {} while its profile is short",
  "company.invited_to_claim": "invited {} to claim its page",
  "company.welcome_accepted": "accepted an invitation to own {}",
  "company.transferred": "gave {} a new owner",

  "company.merged": "merged another page into {}",
  "company.deleted": "deleted {}",
  "company.blocked": "blocked {}",
  "company.unblocked": "unblocked {}",
  "company.applications_exported": "exported the applications to {}",

  "job.drafted": "drafted {}",
  "job.published": "published {}",
  "job.updated": "edited {}",
  "job.extended": "changed the closing date of {}",
  "job.relisted": "opened {} again",
  "job.closed": "closed {}",
  "job.filled": "marked {} as filled",

  "job.moved": "moved {} to another company",
  "job.disowned": "said that {} is not their company's",
  "source.added": "added a source of jobs",
  "source.changed": "changed a source of jobs",
  "source.removed": "removed a source of jobs",
  "source.ran": "took jobs from a source: {new} new, {changed} changed and {closed} closed",
  "job.deleted": "deleted a job",

  "story.drafted": "drafted {}",
  "story.scheduled": "scheduled {}",
  "story.published": "published {}",
  "story.updated": "edited {}",
  "story.unpublished": "unpublished {}",
  "story.deleted": "deleted a story",

  "application.submitted": "sent {}",
  "application.status_changed": "marked {} as {status}",
  "application.cv_downloaded": "downloaded the CV from {}",
  "application.note_added": "added a private note to {}",
  "application.guardian_named": "named a parent or teacher for {}",
  "application.guardian_bounced": "could not reach the parent or teacher named on {}",
  "application.interview_cancelled": "cancelled the interview for {}",

  "application.message_sent": "sent a message about {}",
  "application.interview_invited": "sent an invitation to interview for {}",
  "application.offer_accepted": "accepted the offer on {}",
  "application.offer_declined": "declined the offer on {}",
  "application.terms_set": "gave the details of the placement from {}",
  "application.terms_agreed": "agreed as {party} to the placement from {}",
  "application.terms_kept": "kept to the agreed details of the placement from {}",
  "application.consent_vouched": "vouched for the consent to the placement from {}",
  "application.reference_mended": "corrected the reference for the placement from {}",
  "application.adults_named": "changed the parent or teacher for the placement from {}",
  "application.placement_moved": "made the placement from {} {state}",
  "application.absence_reported": "said that the pupil did not arrive, on {}",
  "application.arrival_reported": "said that the pupil has arrived after all, on {}",
  "application.reminded": "sent a reminder about {}",
  "account.placements_exported": "exported their pupils' placements",
  // An old log can hold these seven.
  "account.teacher_asked": "asked to make class links",
  "account.teacher_approved": "approved {} as a teacher",
  "account.teacher_refused": "stopped {} making class links",
  "account.class_made": "made a class link",
  "account.class_deleted": "deleted a class",
  "account.class_joined": "joined a class",
  "account.class_left": "left a class",
  "application.deleted": "deleted an application",

  "school.asked": "asked for {} to be approved",
  "school.approved": "approved {}",
  "school.added": "added {}",
  "school.colleague_invited": "invited a colleague to {}",
  "school.invitation_cancelled": "cancelled an invitation to join {}",
  "school.colleague_asked": "asked to join the staff of {}",
  "school.request_refused": "refused a request to join the staff of {}",
  "school.colleague_added": "added a colleague to {}",
  "school.colleague_joined": "joined the staff of {}",
  "school.colleague_left": "left the staff of {}",
  "school.colleague_removed": "removed a colleague from {}",
  "school.lead_changed": "gave {} a new lead",
  "school.group_made": "made a group at {}",
  "school.group_changed": "changed a group at {}",
  "school.group_deleted": "deleted a group at {}",
  "school.pupil_joined": "joined {} as a pupil",
  "school.pupil_left": "left {} as a pupil",
  "school.pupil_matched": "matched an account to the roll of {}",
  "school.pupil_unmatched": "undid a match to the roll of {}",
  "school.pupil_refused": "turned an account away from {}",
  "school.pupils_left": "took pupils off the roll of {}, {count} in all",
  "school.encounter_recorded": "recorded a talk or visit at {}",
  "school.encounter_corrected": "corrected the record of a talk or visit at {}",
  "school.encounter_deleted": "deleted the record of a talk or visit at {}",
  "school.request_sent": "asked an employer for a talk or visit for {}",
  "school.request_answered": "answered about a talk or visit for {}: {answer}",
  "school.evidence_exported": "exported the evidence of {} ({rows})",
  "school.exported": "downloaded all that {} holds",
  "school.deleted": "deleted a school",

  "claim.submitted": "made {}",
  "claim.confirmed": "confirmed the work address on {}",
  "claim.approved": "approved {}",
  "claim.rejected": "rejected {}",
  "claim.withdrawn": "withdrew {}",
  "report.resolved": "dealt with {}",

  "import.companies_added": "imported a list of companies, of which {new} were new",
  "site.region_fetched": "fetched the region's places and timetable",
  "site.changed": "changed the site's {id}",
  "retention.purged": "deleted old applications, {count} in all",
  "mail.retried": "tried an undelivered email again",
  "mail.discarded": "gave up on an undelivered email",
  "list.exported": "exported {id} ({rows})",
  "reminder.sent": "told the admins what is waiting",
};

/** What can be done to an account, and to any kind of published thing. */
export const sharedActions = {
  suspended: "suspended {}",
  restored: "restored {}",
  held: "held {} back, as it is like one that was suspended",
};

/** The kind of record, then what happened to it. */
export type ActivityAction =
  keyof typeof phrases | `${ReportSubject | "account"}.${keyof typeof sharedActions}`;

type Phrases = Partial<Record<ActivityAction, string>>;

/** For what people do to their own accounts. */
export const ownPhrases: Phrases = {
  "account.created": "signed up",
  "account.email_changed": "changed their email address",
  "account.admin_revoked": "stopped being an admin",
};

const commandLine = "The command line, or a deleted account,";

/** Who to name when these have no actor. */
export const siteActions: Phrases = {
  "account.link_printed": "The command line",
  "account.admin_granted": commandLine,
  "account.admin_revoked": commandLine,
  "account.created": commandLine,
  "import.companies_added": commandLine,
  "application.status_changed": "The site, or a deleted account,",
  "retention.purged": "The site",
  "school.deleted": "The site, or a deleted account,",
  "account.deleted": "The site, or a deleted account,",
  "application.placement_moved": "The site, or a deleted account,",
  "application.guardian_bounced": "The site",

  "claim.confirmed": "The claimant",
  "reminder.sent": "The site",
  "source.ran": "The site",
};
