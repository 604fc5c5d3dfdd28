import { Button, Row, Select } from '../../kit';
import { useWords } from '../../words';
import { type Filters, states } from './filters';
import words from './words.json';

interface Props {
  /** Those of every document. */
  facets: Required<Filters>[];
  filters: Filters;
  onChange(filters: Filters): void;
}

const ANY = 'any';

/** Each folder on the way to one, so that a parent can be chosen though it holds no file itself. */
const withParents = (folder: string) => folder.split(' › ').map((_, at, parts) => parts.slice(0, at + 1).join(' › '));

/** Offers a filter only where the documents differ. */
export function FilterBar({ facets, filters, onChange }: Props) {
  const say = useWords(words);

  function filter(name: keyof Filters) {
    const held = [...new Set(facets.map((one) => one[name]))];
    const chosen = filters[name];
    if (held.length < 2 && chosen === undefined) return null;
    const values = [
      ...new Set([
        ...(name === 'folder' ? held.flatMap(withParents) : held),
        ...(chosen === undefined ? [] : [chosen]),
      ]),
    ];
    const labelOf = (value: string) => {
      const state = name === 'state' && states.find((one) => one === value);
      return state ? say(state) : value || say('none');
    };
    return (
      <Select
        hideLabel
        label={say(`${name}Filter`)}
        options={[
          { id: ANY, label: say(`${name}Any`) },
          ...values
            .sort((a, b) => a.localeCompare(b, 'zh'))
            .map((value) => ({ id: `=${value}`, label: labelOf(value) })),
        ]}
        value={chosen === undefined ? ANY : `=${chosen}`}
        onChange={(id) => onChange({ ...filters, [name]: id === ANY ? undefined : id.slice(1) })}
      />
    );
  }

  return (
    <Row>
      {filter('folder')}
      {filter('collection')}
      {filter('year')}
      {filter('state')}
      {Object.values(filters).some((value) => value !== undefined) && (
        <Button variant="quiet" onPress={() => onChange({})}>
          {say('clearFilters')}
        </Button>
      )}
    </Row>
  );
}
