import { anyOf } from "./span";

const pathCharacters = String.raw`[^\s<>"()]{0,300}[^\s<>"().,;:!?'’]`;
const dot = String.raw`(?:\.| dot )`;
const slash = "(?: ?/ ?| slash )";
const linkStart = String.raw`(?<![\w.-])(?:https?://)?`;

function linksTo(sites: string): string {
  return String.raw`${linkStart}(?:[\w-]{1,40}\.){0,2}${anyOf(sites).replaceAll(".", dot)}${slash}${pathCharacters}`;
}

export const profileLink = new RegExp(
  [
    linksTo(`snapchat.com instagram.com instagr.am ig.me tiktok.com facebook.com fb.com fb.me m.me
      messenger.com twitter.com x.com threads.net threads.com bsky.app discord.gg discord.com
      discordapp.com wa.me whatsapp.com t.me telegram.me signal.me kik.me linkedin.com lnkd.in
      twitch.tv reddit.com pinterest.com pinterest.co.uk pin.it roblox.com steamcommunity.com
      github.com behance.net artstation.com deviantart.com soundcloud.com vsco.co bere.al
      linktr.ee beacons.ai bit.ly tinyurl.com`),
    String.raw`${linkStart}[\w-]{1,40}\.(?:tumblr\.com|carrd\.co|bsky\.social|github\.io)\b(?:/${pathCharacters})?`,
    // On any other site, the path says whose page it is.
    String.raw`${linkStart}(?:[\w-]{1,63}\.){1,4}[a-z]{2,12}/(?:[@~]|(?:u|c|users?|profiles?|channel|add|invite)/)${pathCharacters}`,
  ].join("|"),
  "giu",
);

export const callLink = new RegExp(
  linksTo(
    "zoom.us meet.google.com teams.microsoft.com teams.live.com whereby.com meet.jit.si skype.com",
  ),
  "giu",
);

const chatApp = anyOf(String.raw`snap\s?chat snap sc insta(?:gram)? ig discord tik\s?tok whats\s?app
  telegram kik facebook fb messenger twitter skype bereal wechat yubo psn gamer\s?tag user\s?name`);
/** These are ordinary words too, or places where people learn things. */
const app = `(?:${chatApp}|${anyOf("x signal steam xbox playstation roblox fortnite twitch youtube reddit github linkedin pinterest threads handle")})`;
const nameWord = anyOf(String.raw`user\s?name gamer\s?tag name handle user id tag account @`);
const invitation = `${anyOf("add find follow message msg dm pm text contact reach search")} (?:me|us)`;

/** What people say about an app, where a name might have been. */
const ordinaryWord = anyOf(`a about account active after all also an and any anytime anything art at
  available because before better big blocked both brilliant broken business busy but by closed content
  cool daily deleted design down drawings easier easy editing empty every everything fine first for free
  from full fun going gone good great growing help here how i if in instead is it its just later live
  locked mainly marketing me more mostly my new news no none not now of off ok okay old on online only
  open or our page photography photos please pls popular posts private public quiet rarely reels safe
  small so sometime sometimes soon still successful thanks that the then there this to today tomorrow
  tonight too up us used useful very videos we weekly well what when where which with work yes you your`);

const name = String.raw`(?!${app}(?![\w.]\w))[\p{L}\p{N}_][\p{L}\p{N}_.-]{1,30}[\p{L}\p{N}_]`;
const endsThere = String.raw`(?=["'’”]?[ \t]*(?:$|[^\p{L}\p{N}\s'’_-]|\n|${anyOf("if so and or add x+ pls please btw thanks ok lol message dm on")}\b))`;
/** A name that could be an ordinary word counts only where it finishes the phrase. */
const plainName = String.raw`["'‘“]?(?<it>(?!${ordinaryWord}(?![\p{L}\p{N}_]|[.-]\w))(?=\S*\p{L})${name})${endsThere}`;
/** Nobody writes an ordinary word with an underscore, a dot or a number on its end. */
const oddName = String.raw`(?<![\w.@/-])(?<it>(?=[\w.]{0,30}(?:_|[a-z]{3}\d|[a-z]{2}\d\d|[a-z]{2}\.(?!com\b|co\b|org\b|js\b)[a-z\d]))(?!(?:year|covid)\d)${name})`;
const linkingWord =
  anyOf(`add account also as at be by called find go handle i i['’]?m am id is it it['’]?s
  just look me mine my name named now on please pls search for tag the there too under up us user which`);
const fewWords = String.raw`(?:[^\p{L}\p{N}.!?]{1,5}${linkingWord}){0,5}?[^\p{L}\p{N}_]{1,5}`;
const itIs = String.raw`(?:as|at|under|it['’]?s|it is|i['’]?m|i am|search(?: for)?)`;

/** An app's name alone is ordinary talk. It is the name that somebody has there that goes. */
export const handles = [
  String.raw`(?<![\p{L}\p{N}])@(?!(?:home|school|work|college|the|noon|lunch)\b|\d{1,2}(?:[.:]\d\d)?(?:[ap]m|ish)?\b)[\w.]{1,30}\w`,
  String.raw`(?<![\w.])(?!(?:order|ref|invoice|ticket|job|room|unit|no)#)[a-z][\w.]{1,31}#\d{4}\b`,
  String.raw`\b(?:my|our) ${app}(?: ${nameWord})?(?: is:?|['’]s| ?[:=–-]) ?${plainName}`,
  String.raw`\b${chatApp}(?: ${nameWord})?(?: ?[:=] ?| [–-] )${plainName}`,
  String.raw`\b${app} ${nameWord}(?: is)?:? ${plainName}`,
  String.raw`\b${invitation}(?: up)? on ${app}[ ,:–-]{1,3}(?:${itIs} )?${plainName}`,
  String.raw`\bon ${app},? (?:as|under|i['’]?m|i am) ${plainName}`,
  String.raw`\b${chatApp} me(?: at| on|[,:])? ${plainName}`,
  String.raw`\b(?:i['’]?m|i am|add|${invitation}(?: as| at|[,:])?) (?=\S+ on ${chatApp}\b)${plainName}`,
  String.raw`(?<![\w.])(?=\S{3,32} is my ${chatApp}\b)(?<it>(?!${ordinaryWord} )${name})`,
  String.raw`\b(?:${chatApp}|my ${app}|${invitation})\b${fewWords}${oddName}`,
  String.raw`${oddName}(?= \(?(?:on |is my )?${chatApp}\b)`,
].map((pattern) => new RegExp(pattern, "dgiu"));

/** On these, people go by a first and a last name. */
export const fullName =
  /\b(?:[Ff]ace[Bb]ook|FB|fb|[Ll]inked[Ii]n|[Mm]essenger)(?: name)?(?: is| as| under|:) (?<it>\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+)/dgu;
