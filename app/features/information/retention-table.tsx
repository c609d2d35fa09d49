import type { ReactNode } from "react";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text";
import { Table } from "~/ui/table";

const periods = [
  ["Your account and profile", "Until you delete it"],
  [
    "An application, with its CV and messages",
    `${plural(retention.applicationMonths, "month")} after it last changed`,
  ],
  ["An application that you did not finish", plural(retention.applicationDraftDays, "day")],
  ["A file that you uploaded but did not use", plural(retention.unattachedFileHours, "hour")],
  [
    "A sign-in link or code",
    `Works for ${plural(retention.signInLinkMinutes, "minute")}. The request is deleted after ${plural(retention.signInRequestDays, "day")}`,
  ],
  [
    "Being signed in on a device",
    `${plural(retention.sessionDays, "day")}, or ${plural(retention.sharedSessionHours, "hour")} on a shared computer`,
  ],
  ["A form that you sent after being signed out", plural(retention.heldFormMinutes, "minute")],
  ["The record that we sent you an e-mail", plural(retention.mailRecordDays, "day")],
  ["The log of who changed or downloaded what", plural(retention.activityMonths, "month")],
  [
    "A report, and a copy of what was reported",
    `${plural(retention.reportMonths, "month")} after it is dealt with`,
  ],
];

export function RetentionTable(): ReactNode {
  return (
    <Table
      caption="How long we keep things"
      rows={periods}
      columns={[
        { header: "What", cell: ([what]) => what },
        { header: "How long", cell: ([, howLong]) => howLong },
      ]}
    />
  );
}
