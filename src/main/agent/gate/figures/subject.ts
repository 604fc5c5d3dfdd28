import { type Circle, circlesOf, subjectOf } from './about';
import type { Claim } from './claims';
import type { Evidence, Held } from './evidence';
import { isKey, isRival, isRole, type Label } from './labels';

const MAX_RIVALS = 60;
const MAX_HOLDERS = 12;

const isNumber = (term: string) => isKey(term) && !isRole(term);
const isVisa = (term: string) => /^#code \d{3}$/.test(term);
const sortOf = (key: string) => key.split(' ', 1)[0];

/** Whether the nearest words that tell two figures apart name the rival's subject and not the holder's. */
function prefers(rival: Held, holder: Held, circles: Circle[], evidence: Evidence): boolean {
  const ours = subjectOf(holder, evidence).terms;
  const { terms: theirs, labels } = subjectOf(rival, evidence);
  const onlyOurs = [...ours].filter((term) => !theirs.has(term));
  const { row } = rival.statement;
  for (const [distance, circle] of circles.entries()) {
    const said = circle();
    const forOurs = said.filter((term) => ours.has(term) && !theirs.has(term));
    const forTheirs = said.filter((term) => theirs.has(term) && !ours.has(term));
    // A key only counts against a figure that has another of its sort: visa 190 against visa 482.
    const keys = forTheirs.filter((term) => isKey(term) && onlyOurs.some((own) => sortOf(own) === sortOf(term)));
    // A sentence names its subject once for all its figures, so between them only roles tell: "applications open…, close…".
    const inOurFavour = rival.statement === holder.statement ? forOurs.filter(isKey) : forOurs;
    if (keys.some(isNumber) ? !forOurs.some(isNumber) : keys.length && !inOurFavour.length) return true;
    if (forOurs.length) return false;
    if (
      distance === 1 ||
      !forTheirs.length ||
      row !== holder.statement.row ||
      !(onlyOurs.length || (row && distance === 0))
    )
      continue;
    const isNamed = (label: Label) => {
      const own = label.filter((term) => !ours.has(term) && !isRole(term));
      const hits = own.filter((term) => forTheirs.includes(term)).length;
      return hits > 0 && hits >= own.length * (distance === 0 || row ? 0.5 : 1);
    };
    if (labels.some(isNamed)) return true;
  }
  return false;
}

/** The reply names one visa, and the source gives the figure for another without a word of the first. */
function isForAnotherCode(holder: Held, rivals: Held[], circles: Circle[], evidence: Evidence): boolean {
  if (![...subjectOf(holder, evidence).terms].some(isVisa)) return false;
  const named =
    circles
      .find((circle) => circle().some(isVisa))?.()
      .filter(isVisa) ?? [];
  const { row, folded, headings, whole } = holder.statement;
  const scope = row ? [folded, ...headings.map((heading) => heading.folded)].join() : whole;
  const weighed = (code: string) => rivals.some((rival) => subjectOf(rival, evidence).terms.has(code));
  return named.length > 0 && named.every((code) => !scope.includes(code.slice(-3)) && !weighed(code));
}

/** Those of a figure's `holders` that give it for the same thing as the reply. `stated` are all the reply's values. */
export function onSubject(claim: Claim, holders: Held[], evidence: Evidence, stated: Set<number>): Held[] {
  if (claim.figure.kind === 'code' || holders.length > MAX_HOLDERS) return holders;
  const circles = circlesOf(claim, evidence);
  return holders.filter((holder) => {
    const { figure, statement } = holder;
    const unlabelled = figure.kind === 'code' || (figure.kind === 'count' && !figure.noun && !statement.row);
    if (statement.source === undefined || unlabelled) return true;
    const rivals = evidence.all
      .filter(
        (other) =>
          other.statement.source !== undefined && other.figure.value !== figure.value && isRival(figure, other.figure),
      )
      .slice(0, MAX_RIVALS);
    // A reply that also gives the rival is comparing the two, so only the figure's own words can be trusted.
    const outdone = rivals.some((rival) =>
      prefers(rival, holder, stated.has(rival.figure.value) ? circles.slice(0, 1) : circles, evidence),
    );
    return !outdone && !isForAnotherCode(holder, rivals, circles, evidence);
  });
}

/** Those of `held` that a claim may be worked out from: a total for one visa cannot borrow a term from another's row. */
export function termsFor(claim: Claim, held: Held[], evidence: Evidence): Held[] {
  if (!circlesOf(claim, evidence).some((circle) => circle().some(isVisa))) return held;
  const said = [claim.sentence, ...claim.setting, ...evidence.question].map(({ folded }) => folded).join();
  return held.filter((term) => {
    if (term.statement.source === undefined || !isRival(claim.figure, term.figure)) return true;
    const visas = [...subjectOf(term, evidence).terms].filter(isVisa);
    return !visas.length || visas.some((visa) => said.includes(visa.slice(-3)));
  });
}
