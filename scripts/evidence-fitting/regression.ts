import { type Weights, weigh } from '../../src/main/library/evidence/weights';

type Signs = Record<string, number>;

const STEPS = 600;
const RATE = 2;
const SHRINKAGE = 0.001;

/** Gradient ascent. `pull` gives, for one case, how hard each row's signs should count. */
function climb<Case>(cases: Case[], pull: (one: Case, weights: Weights) => [Signs, number][]): Weights {
  const weights: Weights = {};
  for (let step = 0; step < STEPS; step++) {
    const slope: Weights = {};
    for (const [signs, strength] of cases.flatMap((one) => pull(one, weights))) {
      for (const [name, value] of Object.entries(signs)) slope[name] = (slope[name] ?? 0) + strength * value;
    }
    for (const [name, total] of Object.entries(slope)) {
      const weight = weights[name] ?? 0;
      weights[name] = weight + RATE * (total / cases.length - (name === 'bias' ? 0 : SHRINKAGE * weight));
    }
  }
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(2))]));
}

/** Weights under which a question's right lines take most of a softmax over all its lines. */
export function fitRanking(questions: { signs: Signs; right: boolean }[][]): Weights {
  return climb(
    questions.filter((lines) => lines.some(({ right }) => right)),
    (lines, weights) => {
      const scored = lines.map((line) => ({ ...line, mass: Math.exp(weigh(line.signs, weights)) }));
      const all = scored.reduce((sum, { mass }) => sum + mass, 0);
      const wanted = scored.reduce((sum, { mass, right }) => sum + (right ? mass : 0), 0);
      return scored.map(({ signs, mass, right }) => [signs, (right ? mass / wanted : 0) - mass / all]);
    },
  );
}

/** Logistic regression, with the two classes given equal weight. */
export function fitJudging(cases: { signs: Signs; answerable: boolean }[]): Weights {
  const share = cases.filter(({ answerable }) => answerable).length / cases.length;
  return climb(cases, ({ signs, answerable }, weights) => {
    const error = Number(answerable) - 1 / (1 + Math.exp(-weigh(signs, weights)));
    return [[{ ...signs, bias: 1 }, error / (2 * (answerable ? share : 1 - share))]];
  });
}
