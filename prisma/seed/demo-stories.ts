import { minute } from "~/lib/dates";
import { slugify } from "~/lib/text/slug";
import { drawCover, sceneDescriptions } from "./art/cover";
import { companies, type DemoCompany } from "./content/companies";
import { type DemoStory, stories } from "./content/stories";
import { dayFromToday, daysBefore } from "./fields";
import type { SeedFiles } from "./files";
import { accountId } from "./people";
import { idFor, randomFor } from "./random";
import type { Rows } from "./rows";

type StoryRows = Required<Pick<Rows, "stories" | "galleryImages">>;

function duringWorkingDay(title: string, daysAgo: number, now: Date): Date {
  const minutes = randomFor(title).between(9 * 60, 16 * 60);
  return new Date(dayFromToday(now, -daysAgo).getTime() + minutes * minute);
}

async function storyRows(story: DemoStory, files: SeedFiles, now: Date): Promise<StoryRows> {
  const { title, excerpt, content, links, daysAgo, cover, gallery = [] } = story;
  const { owner, town, motif = "cog" }: DemoCompany = companies[story.company];
  const storyId = idFor("story", title);
  const createdAt = daysBefore(now, Math.max(daysAgo ?? 0, 0) + 2);
  const [coverId, galleryImages] = await Promise.all([
    cover && files.image(drawCover(title, cover, motif), "cover"),
    Promise.all(
      gallery.map(async (scene, position) => ({
        storyId,
        position,
        alt: sceneDescriptions[scene],
        fileId: await files.image(drawCover(`${title} ${scene}`, scene, motif), "gallery"),
      })),
    ),
  ]);
  return {
    stories: [
      {
        id: storyId,
        companyId: idFor("company", story.company),
        authorId: owner && accountId(owner),
        slug: slugify(title),
        title,
        excerpt,
        content,
        links,
        town,
        coverId,
        publishedAt: daysAgo === null ? null : duringWorkingDay(title, daysAgo, now),
        createdAt,
        updatedAt: createdAt,
      },
    ],
    galleryImages,
  };
}

export async function demoStories(files: SeedFiles, now: Date): Promise<StoryRows> {
  const each = await Promise.all(stories.map((story) => storyRows(story, files, now)));
  return {
    stories: each.flatMap((rows) => rows.stories),
    galleryImages: each.flatMap((rows) => rows.galleryImages),
  };
}
