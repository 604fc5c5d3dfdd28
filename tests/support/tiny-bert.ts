// A made-up BERT, small enough to check by plain arithmetic, in the folder layout of sentence-transformers.
const WIDTH = 32;
const HEADS = 4;
const LAYERS = 2;
const vocabulary = [
  '[UNK]',
  '[CLS]',
  '[SEP]',
  ...'visa fee points partner student appeal days tax query passage :'.split(' '),
];

function makeWeights(seed) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 1073741823 - 1;
  };
  const weights = {};
  const add = (name, shape, spread, centre = 0) => {
    const length = shape.reduce((a, b) => a * b);
    weights[name] = { shape, values: Float32Array.from({ length }, () => centre + spread * random()) };
  };
  const layer = (name, shape, spread, centre) => {
    add(`${name}.weight`, shape, spread, centre);
    add(`${name}.bias`, [shape[0]], 0.1);
  };
  add('embeddings.word_embeddings.weight', [vocabulary.length, WIDTH], 1);
  add('embeddings.position_embeddings.weight', [64, WIDTH], 0.5);
  add('embeddings.token_type_embeddings.weight', [2, WIDTH], 0.3);
  layer('embeddings.LayerNorm', [WIDTH], 0.2, 1);
  for (let i = 0; i < LAYERS; i++) {
    const at = `encoder.layer.${i}`;
    for (const part of ['self.query', 'self.key', 'self.value', 'output.dense'])
      layer(`${at}.attention.${part}`, [WIDTH, WIDTH], 0.3);
    layer(`${at}.intermediate.dense`, [2 * WIDTH, WIDTH], 0.3);
    layer(`${at}.output.dense`, [WIDTH, 2 * WIDTH], 0.2);
    for (const part of ['attention.output', 'output']) layer(`${at}.${part}.LayerNorm`, [WIDTH], 0.2, 1);
  }
  return weights;
}

function asSafetensors(weights) {
  let end = 0;
  const entries = Object.entries(weights).map(([name, { shape, values }]) => {
    end += values.byteLength;
    return [name, { dtype: 'F32', shape, data_offsets: [end - values.byteLength, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  return Buffer.concat([length, header, ...Object.values(weights).map(({ values }) => Buffer.from(values.buffer))]);
}

const total = (values) => values.reduce((a, b) => a + b, 0);
const dot = (a, b) => total(a.map((value, i) => value * b[i]));
const plus = (a, b) => a.map((value, i) => value + b[i]);
const gelu = (x) => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3)));

/** Each token's final state, by BERT's definition and in full precision. */
function statesOf(weights, text) {
  const row = (name, i) => {
    const { shape, values } = weights[`${name}.weight`];
    return [...values.subarray(i * shape[1], (i + 1) * shape[1])];
  };
  const dense = (x, name) => [...weights[`${name}.bias`].values].map((bias, i) => bias + dot(x, row(name, i)));
  function normalised(x, name) {
    const centred = x.map((value) => value - total(x) / WIDTH);
    const spread = Math.sqrt(dot(centred, centred) / WIDTH);
    const [scale, shift] = ['weight', 'bias'].map((part) => weights[`${name}.LayerNorm.${part}`].values);
    return centred.map((value, i) => (value / spread) * scale[i] + shift[i]);
  }
  function attend(query, keys, values) {
    const size = WIDTH / HEADS;
    return query.map((_, i) => {
      const head = (x) => x.slice(i - (i % size), i - (i % size) + size);
      const shares = keys.map((key) => Math.exp(dot(head(query), head(key)) / Math.sqrt(size)));
      return (
        dot(
          shares,
          values.map((value) => value[i]),
        ) / total(shares)
      );
    });
  }

  let states = ['[CLS]', ...text.split(' '), '[SEP]'].map((word, i) => {
    const placed = plus(row('embeddings.position_embeddings', i), row('embeddings.token_type_embeddings', 0));
    return normalised(plus(row('embeddings.word_embeddings', vocabulary.indexOf(word)), placed), 'embeddings');
  });
  for (let i = 0; i < LAYERS; i++) {
    const at = `encoder.layer.${i}`;
    const [queries, keys, values] = ['query', 'key', 'value'].map((part) =>
      states.map((x) => dense(x, `${at}.attention.self.${part}`)),
    );
    states = states.map((x, token) => {
      const attended = dense(attend(queries[token], keys, values), `${at}.attention.output.dense`);
      const y = normalised(plus(x, attended), `${at}.attention.output`);
      return normalised(
        plus(y, dense(dense(y, `${at}.intermediate.dense`).map(gelu), `${at}.output.dense`)),
        `${at}.output`,
      );
    });
  }
  return states.map((state) => Float32Array.from(state));
}

export function tinyBert({ seed = 189, name = 'tiny' } = {}) {
  const weights = makeWeights(seed);
  const config = {
    _name_or_path: name,
    architectures: ['BertModel'],
    model_type: 'bert',
    hidden_size: WIDTH,
    intermediate_size: 2 * WIDTH,
    hidden_act: 'gelu',
    layer_norm_eps: 1e-12,
    max_position_embeddings: 64,
    num_attention_heads: HEADS,
    num_hidden_layers: LAYERS,
  };
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: 'Lowercase' },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(vocabulary.map((word, id) => [word, id])),
    },
  };
  return {
    files: {
      'config.json': JSON.stringify(config),
      'tokenizer.json': JSON.stringify(tokenizer),
      'model.safetensors': asSafetensors(weights),
    },
    statesOf: (text) => statesOf(weights, text),
  };
}
