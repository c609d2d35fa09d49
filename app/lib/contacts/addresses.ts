import { anyOf, spansOf, type Span } from "./span";
import { numberWord } from "./spelt-numbers";

const area =
  anyOf(`AB AL BA BB BD BH BL BN BR BS BT CA CB CF CH CM CO CR CT CV CW DA DD DE DG DH DL DN
  DT DY EC EH EN EX FK FY GL GU GY HA HD HG HP HR HS HU HX IG IM IP IV JE KA KT KW KY LA LD LE LL LN LS
  LU ME MK ML NE NG NN NP NR NW OL OX PA PE PH PL PO PR RG RH RM SA SE SG SK SL SM SN SO SP SR SS ST SW
  SY TA TD TF TN TQ TR TS TW UB WA WC WD WF WN WR WS WV YO ZE`);
/** "B2 3rd" is a room and a floor, and "M3 8GB" is a laptop. */
const shortArea = String.raw`[BEGLMNSW](?!\d+ \d(?:st|nd|rd|th|[gt]b))`;
const postcode = String.raw`\b(?!me |so )(?:${area} ?|${shortArea})\d[a-z\d]?[ -]{0,3}\d ?[abd-hjlnp-uw-z]{2}\b`;

const street = anyOf("road rd street avenue ave lane crescent terrace gardens grove mews cottages");
/** These end a street's name too, but have everyday meanings. */
const maybeStreet = anyOf(`st close drive way park place court hill view rise row square walk green
  meadows? fields? orchard quay parade gate heights villas end cross lea`);
const house = anyOf("cottage house farm barn lodge bungalow");
const notInAName =
  anyOf(String.raw`a an the and or of on in at to by for from with my our your is are was
  am pm down up along across off near (?:second|minute|min|hour|day|week|month|year|mile|metre|km|time)s?
  people pupils students different local busy big small`);

const number = String.raw`(?<![\w£.:/-]|(?:year|grade|level|age|aged|stage|top|am|i['’]m) )(?:(?:flat|apartment) \w{1,4},? )?(?:\d{1,3}[a-z]?|${numberWord}),?`;
const nameOfIt = String.raw`(?:(?!${notInAName}\b)\p{L}[\p{L}'’.-]{1,20} ){1,3}`;
const endsThere = String.raw`\b(?! ${anyOf("school college academy primary races? safety bikes? dance art food signs? lights? partys? parties")}\b)`;
const livesAt = String.raw`\b(?:(?:live|living|lives|house is|home is) (?:at|on|in)|address(?: is:?|:)|come (?:round )?to mine,? at) (?:number |no\.? ?)?`;

const addresses = [
  String.raw`${number} ${nameOfIt}${street}${endsThere}`,
  String.raw`${livesAt}(?<it>(?:${number} )?${nameOfIt}${street}\b)`,
  String.raw`${livesAt}(?<it>${number} (?:the \p{L}+|${nameOfIt}${maybeStreet})\b)`,
  String.raw`${livesAt}(?<it>(?:the )?${nameOfIt}${house}\b)`,
  String.raw`${number} ${nameOfIt}${maybeStreet}(?=(?:,? \p{L}+){0,3},?\s${postcode})`,
].map((pattern) => new RegExp(pattern, "dgiu"));

/** These are addresses only when they are written as names are, with capitals. */
const namedAddresses = [
  String.raw`${number} ${nameOfIt}${maybeStreet}${endsThere}`,
  String.raw`${livesAt}(?<it>${nameOfIt}${maybeStreet}\b)`,
  String.raw`${livesAt}(?<it>${number} \p{L}{3,})`,
  String.raw`\b(?!${notInAName}\b)\p{L}+ (?:${street}|${maybeStreet}|${house})(?=(?:,? \p{L}+){0,3},?\s${postcode})`,
].map((pattern) => new RegExp(pattern, "dgiu"));

export const postcodes = new RegExp(postcode, "giu");

export function findStreets(text: string): Span[] {
  const hasCapitals = (span: Span): boolean =>
    /^\S+(?: [\p{Lu}\d]\S*)+$/u.test(text.slice(...span));
  return [
    ...addresses.flatMap((pattern) => spansOf(text, pattern)),
    ...namedAddresses.flatMap((pattern) => spansOf(text, pattern)).filter(hasCapitals),
  ];
}
