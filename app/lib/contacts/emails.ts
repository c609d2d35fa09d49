const label = String.raw`[\p{L}\p{N}-]{1,63}`;
const commonEnding = "(?:com|co|uk|org|net|sch|ac|edu|gov)";
const ending = `(?:${commonEnding}|me|io)`;
const provider =
  "(?:g(?:oogle)?mail|hotmail|outlook|yahoo|icloud|live|btinternet|aol|proton(?:mail)?)";
const mailboxPart = String.raw`[\p{L}\p{N}._%+'’-]{1,64}`;
const mailbox = `${mailboxPart}(?: (?:dot|underscore|dash|hyphen) ${mailboxPart}){0,3}`;
const looseDot = String.raw`(?: ?\. ?| ?[(\[{<]dot[)\]}>] ?| dot )`;
export const emailAddress = new RegExp(
  [
    String.raw`${mailbox}@${label}(?:\.${label})+`,
    // A file's name has spaces where its dots were.
    String.raw`${mailbox}@${label}(?:(?: ${label})?(?: ${ending}\b)+)?`,
    String.raw`${mailbox} ?(?:[@＠]|[(\[{<]at[)\]}>]) ?${label}(?:${looseDot}${label}){0,3}${looseDot}${commonEnding}\b`,
    String.raw`${mailbox} at ${provider}(?:${looseDot}${ending}\b)+`,
    String.raw`${mailbox} at ${label}(?: dot ${label}){0,2}(?: dot ${ending}\b)+(?: uk\b)?`,
    String.raw`${mailbox} (?:at|@) (?:g ?mail|hotmail|icloud)\b(?: ${ending}\b)*`,
    String.raw`(?=\S{0,30}[\d_])${mailbox} on (?:gmail|hotmail|icloud)\b`,
    // Without those first words, "worked at example.com" would be one.
    String.raw`(?<=\be-?mail(?: address)?(?: is| me| me on| me at|:) )${mailbox} at ${label}(?:${looseDot}${label}){0,2}${looseDot}${ending}\b`,
  ].join("|"),
  "giu",
);
