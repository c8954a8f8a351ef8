// Ratings from matches of many seats. A team's strength is the sum of its members' and its role's,
// and every two teams of a match are a game of the Bradley-Terry model.
import type { Share } from './proportion.ts';
import { checkPrior, DEFAULT_PRIOR, type Rating, toElo, Z_95 } from './ratings.ts';
import type { TableResults, Team } from './table-results.ts';

export interface TableRating extends Rating {
  readonly wins: Share;
  /** By Plackett-Luce with that library's defaults. `ordinal` is `mu` less three `sigma`. */
  readonly openSkill: { readonly mu: number; readonly sigma: number; readonly ordinal: number };
}

export interface TableRatings {
  /** The best first. */
  readonly ratings: TableRating[];
  /** What each role adds to a team of average bots. Only differences at one size of table count. */
  readonly roles: { readonly role: string; readonly seats: number; readonly elo: number }[];
}

/** What one drawn game tells of a lead. */
const INFORMATION_OF_A_DRAW = 0.25;
/** Settles what the games leave open, such as the mean, even with no prior. */
const LEAST_PRECISION = 1e-6;
/** Newton's method then leaves an error of about its square. */
const LAST_STEP = 1e-3;
const MOST_ROUNDS = 100;
const SAMPLE_EACH = 500;
/** OpenSkill takes longer over a match than quick bots do, and it forgets old ones by design. */
const OPEN_SKILL_GAMES_EACH = 1000;

/** The libraries are loaded on first use, since they would slow every command's start. */
export async function rateTables(
  results: TableResults,
  prior = DEFAULT_PRIOR,
): Promise<TableRatings> {
  checkPrior(prior);
  const { names, roles } = results;
  const { strengths, variances } = await fitStrengths(results, prior);
  const skills = await openSkills(results);
  const ratings = names.map((name, bot): TableRating => {
    const wins = results.wins[bot].summary();
    const bound = (side: number) =>
      wins.chances > 0 ? toElo(strengths[bot] + side * Z_95 * Math.sqrt(variances[bot])) : null;
    const elo = toElo(strengths[bot]);
    return {
      name,
      games: wins.chances,
      points: wins.count,
      wins,
      elo,
      low: bound(-1),
      high: bound(1),
      pool: 1,
      openSkill: skills[bot],
    };
  });
  return {
    ratings: ratings.sort((a, b) => b.elo - a.elo),
    roles: roles.map((role, at) => ({ ...role, elo: toElo(strengths[names.length + at]) })),
  };
}

/** Newton's method, on the bots' strengths followed by the roles'. */
async function fitStrengths(results: TableResults, prior: number) {
  const { CholeskyDecomposition, Matrix } = await import('ml-matrix');
  const bots = results.names.length;
  const size = bots + results.roles.length;
  const precision = Math.max(LEAST_PRECISION, prior * INFORMATION_OF_A_DRAW);
  const decompose = ({ information }: Slope) =>
    new CholeskyDecomposition(Matrix.from1DArray(size, size, information));
  const climb = (start: Float64Array, first: number) => {
    let strengths = start;
    let here = measure(results, strengths, precision, first);
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const step = decompose(here).solve(Matrix.columnVector(here.gradient)).to1DArray();
      const [from, floor] = [strengths, here.logLikelihood - 1e-10 * Math.abs(here.logLikelihood)];
      const isLast = step.every((value) => Math.abs(value) < LAST_STEP);
      // A step that overshoots is halved until the likelihood no longer falls.
      for (let share = 1; share > 1e-9; share /= 2) {
        strengths = from.map((strength, at) => strength + share * step[at]);
        if (isLast) return { strengths, here };
        here = measure(results, strengths, precision, first);
        if (here.logLikelihood >= floor) break;
      }
    }
    return { strengths, here };
  };
  // With very many matches, a few of them find the neighbourhood.
  const sample = SAMPLE_EACH * size;
  const zeros = new Float64Array(size);
  const near =
    results.matches > 4 * sample ? climb(zeros, results.matches - sample).strengths : zeros;
  const { strengths, here } = climb(near, 0);

  // Each bot is measured from the mean, whose own uncertainty then drops out.
  const contrasts = Matrix.zeros(size, bots).apply(function (
    this: InstanceType<typeof Matrix>,
    row,
    bot,
  ) {
    if (row < bots) this.set(row, bot, Number(row === bot) - 1 / bots);
  });
  const variances = decompose(here).solve(contrasts).mul(contrasts).sum('column');
  const mean = strengths.subarray(0, bots).reduce((sum, value) => sum + value, 0) / bots;
  return { strengths: strengths.map((value, at) => (at < bots ? value - mean : value)), variances };
}

type Slope = ReturnType<typeof measure>;

/** From the match numbered `first`: the log-likelihood with its prior, its gradient, and the information as a square of rows. */
function measure(results: TableResults, strengths: Float64Array, precision: number, first: number) {
  const size = strengths.length;
  const bots = results.names.length;
  const gradient = strengths.map((strength) => -precision * strength);
  const information = new Float64Array(size * size);
  for (let at = 0; at < size; at++) information[at * size + at] = precision;
  const total = {
    logLikelihood: strengths.reduce((sum, it) => sum - (precision * it * it) / 2, 0),
  };
  const terms = new Int32Array(32);

  const list = ({ members, size: count, role }: Team, from: number) => {
    for (let at = 0; at < count; at++) terms[from + at] = members[at];
    if (role >= 0) terms[from + count] = bots + role;
    return from + count + Number(role >= 0);
  };
  const compare = (own: Team, other: Team, weight: number) => {
    const middle = list(own, 0);
    const end = list(other, middle);
    let lead = 0;
    for (let at = 0; at < end; at++)
      lead += at < middle ? strengths[terms[at]] : -strengths[terms[at]];
    const score = (1 + Math.sign(other.rank - own.rank)) / 2;
    const expected = 1 / (1 + Math.exp(-lead));
    total.logLikelihood += weight * (Math.log(expected) - (1 - score) * lead);
    const spread = weight * expected * (1 - expected);
    for (let a = 0; a < end; a++) {
      gradient[terms[a]] += (a < middle ? weight : -weight) * (score - expected);
      for (let b = 0; b < end; b++) {
        information[terms[a] * size + terms[b]] += a < middle === b < middle ? spread : -spread;
      }
    }
  };
  results.forEach((teams, count) => {
    // A place among n equal teams has (n + 1) / 3 times the variance of n - 1 separate games.
    for (let a = 0; a < count; a++)
      for (let b = 0; b < a; b++) compare(teams[a], teams[b], 3 / (count + 1));
  }, first);
  // A bot with several seats is summed in another order on each side, and rounding then differs.
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < row; column++)
      information[column * size + row] = information[row * size + column];
  }
  return { ...total, gradient, information };
}

async function openSkills(results: TableResults): Promise<TableRating['openSkill'][]> {
  const { ordinal, rate, rating } = await import('openskill');
  const skills = results.names.map(() => rating());
  const bots = skills.length;
  const seats = results.wins.reduce((sum, wins) => sum + wins.summary().chances, 0);
  const share = (OPEN_SKILL_GAMES_EACH * bots) / seats;
  // OpenSkill takes a larger team for a stronger one. A stand-in for the role evens that out.
  const standIn = ({ role, size }: Team) => {
    skills[bots + role] ??= rating({ mu: -size * rating().mu, sigma: rating().sigma });
    return bots + role;
  };
  results.forEach(
    (all, count) => {
      const teams = all.slice(0, count);
      const members = teams.map((team) => [
        ...team.members.subarray(0, team.size),
        ...(team.role < 0 ? [] : [standIn(team)]),
      ]);
      const before = members.map((team) => team.map((bot) => skills[bot]));
      const after = rate(before, { rank: teams.map(({ rank }) => rank) }).flat();
      // A bot in several seats gets the sum of their changes.
      for (const [at, bot] of members.flat().entries()) {
        const [{ mu, sigma }, old] = [after[at], before.flat()[at]];
        skills[bot] = {
          mu: skills[bot].mu + mu - old.mu,
          sigma: (skills[bot].sigma * sigma) / old.sigma,
        };
      }
    },
    results.matches * (1 - share),
  );
  return skills.slice(0, bots).map((skill) => ({ ...skill, ordinal: ordinal(skill) }));
}
