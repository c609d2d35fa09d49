import { load } from "cheerio";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepestNesting, plainExcerpt, renderStoryBody } from "./story-body.server";

const render = (content: string, pictures = true) =>
  renderStoryBody(content, { video: false, pictures }).trim();
const parse = (content: string, pictures = true) => load(render(content, pictures), null, false);

describe("an author", () => {
  test.each([
    [
      "# One\n## Two\n### Three\n#### Four",
      "<h2>One</h2>\n<h2>Two</h2>\n<h3>Three</h3>\n<h4>Four</h4>",
    ],
    [
      "**a** *b* ~~c~~ `<d>`",
      "<p><strong>a</strong> <em>b</em> <s>c</s> <code>&lt;d&gt;</code></p>",
    ],
    ["- a", "<ul>\n<li>a</li>\n</ul>"],
    ["3. a", '<ol start="3">\n<li>a</li>\n</ol>'],
    ["> a\n\n---", "<blockquote>\n<p>a</p>\n</blockquote>\n<hr />"],
    ["```js\na\n```", "<pre><code>a\n</code></pre>"],
    ['<div><p style="color:red" class="band">a <b>b</b></p></div>', "<p>a <strong>b</strong></p>"],
    [
      "[a](example.com/b)",
      '<p><a href="https://example.com/b" rel="nofollow ugc noopener">a</a></p>',
    ],
    ["a < b", "<p>a &lt; b</p>"],
  ])("can write %j", (typed, html) => {
    expect(render(typed)).toBe(html);
  });

  test.each([
    ["<img src=x onerror=alert(1)>", ""],
    ["[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"],
    ['<a href="jav&#x61;script:alert(1)">x</a> y', "<p>x y</p>"],
    ["[x](/logout) [y](mailto:a@example.com)", "<p>x y</p>"],
    ["<script>alert(1)</script>", ""],
    ["a ![b](data:image/png;base64,AAAA) c", "<p>a  c</p>"],
  ])("gets nothing live from %j", (typed, html) => {
    expect(render(typed)).toBe(html);
  });
});

test("a picture on another host waits for the reader, and the words around it stay", () => {
  const typed = 'Before ![A <b> "boat"](https://example.com/boat.jpg) after';
  const held = parse(typed, false);
  expect(held("img")).toHaveLength(0);
  expect(held("a").attr("href")).toBe("?show=pictures#picture-1");
  expect(held("a").text()).toMatch(/^Show picture from example.com: A .*"boat"$/);
  expect(held("p").text()).toMatch(/^Before Show.* after$/);
  expect(parse(typed)("img#picture-1").attr("src")).toBe("https://example.com/boat.jpg");
});

test.each(["<blockquote>", "<em>", "> ", "- ", "[", "*a **b "])(
  "20,000 of %j nest no deeper than the limit",
  (opening) => {
    const $ = parse(`${opening.repeat(20_000)}x`);
    const depths = $("*")
      .toArray()
      .map((element) => $(element).parents().length + 1);
    expect(Math.max(...depths)).toBeLessThanOrEqual(deepestNesting);
  },
);

test("an excerpt is plain words, cut to length", () => {
  expect(
    plainExcerpt("## Fish & chips\n\n**a** < b![c](https://example.com/c.png)\n\n- d", 180),
  ).toBe("Fish & chips: a < b d");
  expect(plainExcerpt("## Why?\n\nFor fun.\n\n## The end", 180)).toBe("Why? For fun. The end");
  expect(plainExcerpt("word ".repeat(100), 180)).toMatch(/^(word ){30,35}word…$/);
});

describe("whatever is typed", () => {
  const options = { seed: 2025, numRuns: 1500 };
  const address = fc.constantFrom(
    "https://example.com/a",
    "//example.com",
    "javascript:alert(1)",
    " JaVa\tScript:x",
    "data:text/html,x",
    "/logout",
    'https://example.com/"onload="x',
  );
  const tag = fc.constantFrom(
    ..."a img p b h1 ol li div script style svg math iframe form textarea noscript xmp title template table".split(
      " ",
    ),
  );
  const attribute = fc.constantFrom(
    "href",
    "src",
    "alt",
    "onerror",
    "style",
    "id",
    "class",
    "srcset",
    "start",
  );
  const piece = fc.oneof(
    fc.tuple(tag, attribute, address).map(([name, key, value]) => `<${name} ${key}="${value}">`),
    tag.map((name) => `</${name}>`),
    fc.tuple(fc.constantFrom("", "!"), address).map(([mark, url]) => `${mark}[x](${url})`),
    fc.constantFrom(
      "\n\n",
      "<",
      ">",
      '"',
      "<!--",
      "-->",
      "<![CDATA[",
      "`",
      "**",
      "&lt;",
      "> ",
      "- ",
    ),
    fc.string(),
  );
  const content = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(""));

  test("a browser finds only allowed tags, attributes and addresses", () => {
    fc.assert(
      fc.property(content, fc.boolean(), (typed, pictures) => {
        for (const { tagName, attribs } of parse(typed, pictures).root().find("*")) {
          expect(tagName).toMatch(
            /^(h[234]|p|ul|ol|li|blockquote|pre|hr|br|strong|em|s|code|a|img)$/,
          );
          if (!pictures) expect(tagName).not.toBe("img");
          for (const [name, value] of Object.entries(attribs)) {
            expect(`${name}=${value}`).toMatch(
              /^((href|src)=https?:\/\/|href=\?show=pictures#|id=picture-\d+$|class=held-media$|start=\d+$|(alt|rel|loading|referrerpolicy)=)/,
            );
          }
        }
      }),
      options,
    );
  });

  test("it stays inside its own part of the page", () => {
    fc.assert(
      fc.property(content, (typed) => {
        const $ = load(`<div>${render(typed, false)}</div><footer>End</footer>`);
        expect($("body > footer").html()).toBe("End");
      }),
      options,
    );
  });
});
