import { z } from "zod";
import { localPath } from "../href";
import * as field from "./fields";

/** What a `LeaveButton` sends. */
export const leaveForm = z.object({
  leaveTo: field.parsed(localPath, "Press one of the buttons."),
});
