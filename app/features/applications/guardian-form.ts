import { z } from "zod";
import * as field from "~/lib/fields";
import { guardianNeeded } from "./application-forms";

export const guardianForm = z.object({ guardianEmail: field.email(guardianNeeded) });
