import { z } from "zod";
import * as field from "~/lib/forms/fields";
import { ageBands } from "./account";

export const nameFields = { firstName: field.firstName, lastName: field.lastName };

export const ageBandField = z.enum(ageBands, "Choose the age group that describes you.");
