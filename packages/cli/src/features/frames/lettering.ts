export const LETTER_WIDTH = 3;
export const LETTER_HEIGHT = 5;

/** A character, and then its five rows from the top. Each row is an octal digit, whose bit 4 is the left dot. */
const FONT = `
  0:75557 1:26227 2:71747 3:71717 4:55711 5:74717 6:74757 7:71222 8:75757 9:75717
  A:25755 B:65656 C:34443 D:65556 E:74647 F:74644 G:34553 H:55755 I:72227 J:11152 K:55655 L:44447 M:57755
  N:65555 O:25552 P:65644 Q:25573 R:65655 S:34216 T:72222 U:55557 V:55552 W:55775 X:55255 Y:55222 Z:71247
  .:00002 ,:00024 ::02020 -:00700 +:02720 =:07070 /:11244 (:12221 ):42224 %:51245 #:57575 !:22202 ?:61202
  <:12421 >:42124 ':22000 _:00007 *:05250`;

/** The dots of a line of text, in capitals, with a column between letters. An unknown character is a question mark. */
export function* dotsOf(text: string): Generator<[x: number, y: number]> {
  const glyphs = new Map(
    FONT.trim()
      .split(/\s+/)
      .map((entry) => [entry[0], entry.slice(2)]),
  );
  for (const [place, character] of [...text.toUpperCase()].entries()) {
    const rows = character === ' ' ? '' : (glyphs.get(character) ?? glyphs.get('?')!);
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < LETTER_WIDTH; x++)
        if (Number(rows[y]) & (4 >> x)) yield [place * (LETTER_WIDTH + 1) + x, y];
    }
  }
}
