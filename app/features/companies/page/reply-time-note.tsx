import type { ReactNode } from "react";
import { Icon } from "~/ui/pictures/icon";

export function ReplyTimeNote({ replyTime }: { replyTime: string | null }): ReactNode {
  if (!replyTime) return null;
  return (
    <p className="quiet">
      <Icon name="clock" /> {`Usually replies ${replyTime}`}
    </p>
  );
}
