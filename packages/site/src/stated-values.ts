import { plainText, runsOf, type Block } from './article.js';

/** What a part's prose offers as results. */
export class StatedValues {
  private readonly stressed: string[];
  private readonly coded: string[];
  private readonly asksForProduct: boolean;

  constructor(article: readonly Block[]) {
    const prose = article.filter(({ kind }) => kind !== 'pre');
    const wordsOf = (flag: 'isEmphasised' | 'isCode'): string[] =>
      prose.flatMap((block) => runsOf(block, flag).flatMap(({ text }) => [text, ...text.split(' ')]));
    this.stressed = wordsOf('isEmphasised');
    this.coded = wordsOf('isCode');
    this.asksForProduct = prose.slice(-2).some((block) => /\b(multipl|product)/i.test(plainText(block)));
  }

  /** How well the prose bears an answer out, from 0 for not at all. A small number is often there by chance. */
  support(answer: string): number {
    const isLong = answer.length > 2;
    if (this.stressed.includes(answer)) return isLong ? 4 : 2;
    if (this.asksForProduct && this.factorsOf(answer)) return 3;
    return this.coded.includes(answer) && isLong ? 1 : 0;
  }

  /** Why an answer that was picked from the prose may be the wrong one of its values. */
  doubtAbout(answer: string): string | undefined {
    if (this.support(answer) < 2)
      return `the page does not stress ${answer}, so it may be a step and not the answer`;
    const factors = this.factorsOf(answer);
    if (this.asksForProduct && !factors && !this.isStatedAsProduct(answer)) {
      return `the puzzle asks for a product, and ${answer} may be only one of its factors`;
    }
    return factors && !this.asksForProduct
      ? `${answer} is ${factors.join(' × ')}, and the puzzle may ask for one of those`
      : undefined;
  }

  /** Two stressed numbers that stand side by side and multiply to this. */
  private factorsOf(answer: string): [string, string] | undefined {
    const numbers = this.stressed.filter((word, index, all) => /^\d+$/.test(word) && word !== all[index - 1]);
    const at = numbers.findIndex(
      (a, i) =>
        i > 0 &&
        a !== '1' &&
        numbers[i - 1] !== '1' &&
        String(BigInt(a) * BigInt(numbers[i - 1]!)) === answer,
    );
    return at < 0 ? undefined : [numbers[at - 1]!, numbers[at]!];
  }

  private isStatedAsProduct(answer: string): boolean {
    const others = [...this.stressed, ...this.coded]
      .filter((word) => /^[1-9]\d*$/.test(word) && word !== answer && word !== '1')
      .map(BigInt);
    return (
      /^\d+$/.test(answer) &&
      others.some(
        (a) => BigInt(answer) % a === 0n && (answer.length > 2 || others.includes(BigInt(answer) / a)),
      )
    );
  }
}
