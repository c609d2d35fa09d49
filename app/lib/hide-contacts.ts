const emailAddress = /[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const phoneNumber = /\(?(?:\+|\b0)\d(?:[ ().-]{0,2}\d){8,13}\b/g;

/** Blanks out email addresses and phone numbers that were typed among other words. */
export function hideContacts<Text extends string | null>(text: Text): Text {
  return (text?.replace(emailAddress, "[hidden]").replace(phoneNumber, "[hidden]") ?? null) as Text;
}
