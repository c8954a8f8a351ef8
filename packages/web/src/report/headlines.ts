import type { Finding } from '@agon/analytics/report';

/** The weightiest, and only one of a kind, so that ten unfair maps do not crowd out the rest. */
export const headlinesOf = (findings: readonly Finding[], count: number) =>
  findings
    .filter(({ kind }, at) => findings.findIndex((it) => it.kind === kind) === at)
    .slice(0, count);
