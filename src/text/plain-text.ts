const FULL_WIDTH_OFFSET = 0xfee0;
/** All but the joiner that makes one emoji of two, such as a pirate's flag. */
const INVISIBLE =
  /\p{Cf}(?!(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?\u200d)\p{Extended_Pictographic})/gu;

/**
 * One line of text without what phones, web pages and East Asian keyboards put in it: invisible marks, odd spaces,
 * full-width forms, typographic dashes and apostrophes. NFKC would do most of it, but it also turns 10² into 102.
 */
export function plainText(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}
