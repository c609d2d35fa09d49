/** How long things are kept. The purges and the privacy page both read these. */
export const retention = {
  signInLinkMinutes: 10,
  /** Long enough to count a day's wrong codes, and for an expired link to offer a new one. */
  signInRequestDays: 2,
  emailChangeMinutes: 60,
  /** From when it expires, so that the team can see that it was never accepted. */
  expiredInvitationDays: 30,
  ownerInvitationDays: 14,
  sessionDays: 30,
  sharedSessionHours: 2,
  heldFormMinutes: 60,
  submissionHours: 24,
  unattachedFileHours: 24,
  applicationDraftDays: 90,
  /** From the application's last change. */
  applicationMonths: 12,
  /** From a placement's last day, if it is neither finished nor cancelled before. */
  careNoteDays: 7,
  /** From the last rise of their age band. By then somebody who was 13 has finished Year 11. */
  knownAsPupilMonths: 36,
  groupLinkDays: 30,
  /** From the end of the school's week. */
  groupMonths: 3,
  /** A pupil's row on a roll, and its record, from when they leave. */
  leftPupilMonths: 12,
  /** From the day that a school asked a company for. */
  schoolRequestMonths: 12,
  /** From when its staff last opened it until its warning, which is as long as an account's. */
  unusedSchoolMonths: 24,
  /** From its last use until its warning, and from then until it is deleted. */
  unusedAccountMonths: 24,
  unusedWarningDays: 30,
  activityMonths: 24,
  /** From when the report is resolved. */
  reportMonths: 24,
  mailRecordDays: 30,
} as const;
