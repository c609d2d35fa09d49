import { z } from "zod";
import * as field from "~/lib/forms/fields";
import { guardianNeeded } from "../application-forms";

export const guardianForm = z.object({ guardianEmail: field.email(guardianNeeded) });
