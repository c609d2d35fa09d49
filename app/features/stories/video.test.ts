import { expect, test } from "vitest";
import { parseVideo } from "./video";

const youTube = "https://www.youtube-nocookie.com/embed/abcDEF123_-";

test.each([
  ["https://www.youtube.com/watch?feature=share&v=abcDEF123_-", youTube],
  ["youtu.be/abcDEF123_-?si=tracking", youTube],
  ["https://m.youtube.com/shorts/abcDEF123_-", youTube],
  ["https://vimeo.com/12345", "https://player.vimeo.com/video/12345?dnt=1"],
  ["https://vimeo.com/12345/abc123", "https://player.vimeo.com/video/12345?dnt=1&h=abc123"],
  ["https://youtube.com.example.com/watch?v=abcDEF123_-", undefined],
  ["https://www.youtube.com/watch?v=../../other", undefined],
  ["https://vimeo.com/about", undefined],
  ["javascript:alert(1)", undefined],
  ["", undefined],
])("the video link %j embeds %s", (typed, embedUrl) => {
  expect(parseVideo(typed)?.embedUrl).toBe(embedUrl);
});
