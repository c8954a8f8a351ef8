import { probit } from 'simple-statistics';

/** The kinds of question that a report asks. */
const QUESTIONS = [
  'ratings',
  'cycles',
  'fairness',
  'circumstances',
  'behaviours',
  'turning points',
  'profiles',
  'versions',
  'styles',
  'depth',
] as const;

/** At most this share of reports has any finding that is mere chance. */
export const FALSE_ALARM_RATE = 0.04;

/** Bonferroni's correction over a whole report: each question has an equal share of the risk. */
export class Inquiry {
  tests = 0;

  /** How many standard errors make a finding, in either direction. Call it once for each question. */
  bar(_question: (typeof QUESTIONS)[number], tests: number): number {
    this.tests += tests;
    return -probit(FALSE_ALARM_RATE / QUESTIONS.length / (2 * Math.max(1, tests)));
  }
}
