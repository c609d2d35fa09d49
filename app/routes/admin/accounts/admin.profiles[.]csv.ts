import { peopleList } from "~/features/moderation/people/people-list.server";
import { csvLoader } from "~/http/admin.server";

export const loader = csvLoader(peopleList);
