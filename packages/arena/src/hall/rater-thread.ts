// Fits the ladders' ratings, which with many bots takes longer than a socket may wait.
import { LadderBook, type LadderGame } from '@agon/analytics';

export type RaterApi = ReturnType<typeof openRater>;

export function openRater() {
  const books = new Map<number, LadderBook>();
  const bookOf = (contest: number) => {
    const book = books.get(contest);
    if (book) return book;
    throw new Error('The ratings were lost with their thread.');
  };
  return {
    reset: (contest: number) => void books.set(contest, new LadderBook()),
    add(contest: number, games: readonly LadderGame[]) {
      const book = bookOf(contest);
      for (const game of games) book.add(game);
    },
    fit: (contest: number, ...question: Parameters<LadderBook['fit']>) =>
      bookOf(contest).fit(...question),
  };
}
