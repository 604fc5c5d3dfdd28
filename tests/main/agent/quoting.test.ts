import { describe, expect, it } from 'vitest';
import { PERMITS } from '../../support/asking';
import { libraryOf } from '../../support/library';

const kit = Array.from({ length: 30 }, (_, n) => `- item ${n + 1}, packed in a dry and clearly labelled canvas bag;`);
const documents = {
  'permits.md': `${PERMITS}\n## Refunds\nThe application charge is not refundable.\n`,
  'moorings.md':
    '# Moorings\n\nA mooring costs $90 a month. In winter it is $55. The quay is lit at night.\n\n## Who may anchor\n\nMembers and their guests.\n',
  'kilns.md':
    '# Kilns\n\nThe kiln licence costs $900. However, charities are exempt. However, a late filing doubles it.\n',
  'ferries-2023.md': '# Ferry fares\n\nIn force from 1 May 2023.\n\nA ferry crossing costs $11.\n',
  'ferries-2025.md': '# Ferry fares\n\nIn force from 1 May 2025.\n\nA ferry crossing costs $14.\n',
  'crafts.csv':
    'Craft,Guild,Apprentices\nCooper,Barrel Hall,40\nRoper,Hemp House,25\nHooper,Barrel Hall,12\nNetter,Hemp House,9\nTapster,Barrel Hall,3\n',
  'guilds.csv': 'Guild,Entrance fee\nBarrel Hall,$310\nHemp House,$175\n',
  'slipways.csv': 'Slipway,Fee\nEastern,1950\nWestern,1275\n',
  'passes.md':
    '# Passes\n\n| Pass | Code |\n|---|---|\n| Glacier pass | GL-6 |\n| Desert pass | DS-2 |\n\n## Glacier pass\n\nThe holder must carry 3 ropes.\n\n## Desert pass\n\nThe holder must carry 8 flasks.\n',
  'pilots.md':
    '# Pilots\n\n## Terms\n\nThis guide covers the Quay Pilot Licence (QPL).\n\n## Renewal\n\nA Quay Pilot Licence is renewed every 4 years.\n',
  'expedition.md': `# Expedition\n\n## Kit\n\nEach climber must bring:\n${kit.join('\n')}\n`,
  'tolls.md': '# Tolls\n\nThe bridge toll is ~~$48~~ $36.\n',
  'glassblowers-guide-2016.md': '# Advice for glassblowers\n\nThe pass mark of the furnace test is 50 points.\n',
  'furnaces.md': '# Furnaces\n\nCandidates need the pass mark of 70 points in the furnace test.\n',
};

/** Asks with no model and no embedder, each call in a conversation of its own. */
async function practice() {
  const opened = await libraryOf(documents);
  const { conversations } = opened.desk;
  async function ask(text, { clientId = null, ...more } = {}) {
    const { id: conversationId } = await conversations.create({ clientId });
    return conversations.ask({ conversationId, text, ...more });
  }
  return { ...opened, ask };
}

const warnings = (turn) => turn.reply.gate.checks.filter(({ status }) => status === 'warn');

describe('with no model', () => {
  it('quotes the line that answers, with all that qualifies it', async () => {
    const { ask } = await practice();
    for (const [question, holds, lacks = /^$/] of [
      ['What does a mooring cost?', /\$90 a month[\s\S]*In winter it is \$55/],
      ['When does an orchard applicant need no sponsor?', /applies:[\s\S]*9 hectares[\s\S]*before\./],
      ['What does the kiln licence cost?', /charities are exempt[\s\S]*late filing doubles it/],
      ['Is the application charge refundable?', /not refundable/],
      ['What does a ferry crossing cost?', /2025[\s\S]*\$14/, /\$11/],
      ['What did a ferry crossing cost in 2023?', /\$11/],
      ['What is the bridge toll?', /\$36/, /48/],
      ['What entrance fee does a roper pay?', /\$175/, /\$310/],
      ['How many ropes must a GL-6 holder carry?', /3 ropes/],
      ['What is the fee for the Eastern slipway?', /1950/],
      ['How often is a QPL renewed?', /every 4 years/],
      ['how much is the harbuor permti', /\$640/],
      ['What does a mooring cost, and how long does the harbour permit last?', /\$90[\s\S]*18 months/],
      ['My client is a retired welder with two teenagers. He has a boat. What does a mooring cost?', /\$90/],
      ['Compare the H-4 and the O-7', /(?=[\s\S]*H-4)(?=[\s\S]*O-7)/],
    ]) {
      const turn = await ask(question);
      expect.soft(turn.text, question).toMatch(holds);
      expect.soft(turn.text, question).not.toMatch(lacks);
      expect.soft(turn.figures.filter(({ status }) => status === 'unsupported')).toEqual([]);
    }
  });

  it('finds nothing for another subject, and warns of a near miss', async () => {
    const { ask } = await practice();
    expect((await ask('Who composed the national anthem?')).ending.outcome).toBe('not-found');
    for (const question of ['How much does the K-9 permit cost?', 'What is the deposit for a mooring?']) {
      const turn = await ask(question);
      expect(turn.ending.outcome === 'not-found' || warnings(turn).length > 0, question).toBe(true);
    }
  });

  it('leads with the newer of two sources that disagree, and shows the older', async () => {
    const turn = await (await practice()).ask('What is the glassblowers’ pass mark in the furnace test?');
    expect(turn.text).toMatch(/70 points[\s\S]*50 points/);
    expect(turn.reply.doubt.en).toContain('2016');
  });

  it('takes a minimum for a minimum, and no other figure for its rival', async () => {
    const { desk } = await libraryOf({
      'guide-2016.md': '# 吹玻璃考试\n\n口试占30分。考试须达到50分才能合格。',
      'rules.md': '# 吹玻璃考试\n\n考试至少要70分才能合格。',
      'marks.csv': '吹玻璃考试项目,分数\n吹瓶,15分\n',
    });
    const { id: conversationId } = await desk.conversations.create({ clientId: null });
    const turn = await desk.conversations.ask({ conversationId, text: '吹玻璃考试最低多少分能合格？' });
    expect(turn.text).toMatch(/^[^分]*70分[\s\S]*50分/);
  });

  it('gives a list whole, a file’s leads, and a table’s rows with their count', async () => {
    const { ask } = await practice();
    expect((await ask('List the kit that each climber must bring')).text).toMatch(
      /must bring:[\s\S]*item 1,[\s\S]*item 30,/,
    );
    expect((await ask('Summarise moorings.md')).text).toMatch(/\$90[\s\S]*Who may anchor[\s\S]*Members/);
    const rows = await ask('Which crafts have the guild Barrel Hall?');
    expect(rows.text).toMatch(/\b3\b[\s\S]*\| Craft \|[\s\S]*Cooper[\s\S]*Hooper[\s\S]*Tapster/);
    expect(rows.text).not.toContain('Roper');
    const others = await ask('How many crafts are not in the guild Barrel Hall?');
    expect(others.steps.filter(({ kind }) => kind === 'tool')).toEqual([]);
  });

  it('works out a whole expression, and says when a task needs a model', async () => {
    const { ask } = await practice();
    expect((await ask('Calculate $640 + 10% GST')).text).toContain('704');
    const letter = await ask('Draft a letter to my client about the harbour permit');
    expect(`${letter.text} ${letter.reply.doubt?.en}`).toMatch(/model/);
  });

  it('keeps to the documents chosen, and to a conversation’s folder', async () => {
    const { desk } = await libraryOf({
      'north/fees.md': 'A mooring costs $90.',
      'south/rates.md': 'A mooring costs $35.',
    });
    const { id: conversationId } = await desk.conversations.create({ clientId: null });
    const ask = (more = {}) => desk.conversations.ask({ conversationId, text: 'What does a mooring cost?', ...more });
    expect((await ask({ documents: ['rates.md'] })).sources.map(({ document }) => document)).toEqual(['rates.md']);

    const { groups } = await desk.conversations.sources({ clientId: null, keptTo: null });
    const north = groups.find((group) => JSON.stringify(group).includes('north'));
    await desk.conversations.update({ id: conversationId, keptTo: north });
    expect((await ask()).sources.map(({ document }) => document)).toEqual(['fees.md']);
    const checked = await desk.conversations.ask({ conversationId, text: 'Check this: A mooring costs $35.' });
    expect(checked.reply.gate.claims).toMatchObject([{ status: 'contradicted', document: 'fees.md' }]);
    await expect(ask({ documents: ['rates.md'] })).rejects.toThrow('rates.md');
  });

  it('finds a row by its name, though a shorter row mentions that name', async () => {
    const { desk } = await libraryOf({
      'tests.csv':
        'Swimming test,Mark needed\nHarbour Crawl,"At least 6 lengths in open water, with no rest between them"\nPool Dash,9 (no Harbour Crawl)\n',
    });
    const { id: conversationId } = await desk.conversations.create({ clientId: null });
    const turn = await desk.conversations.ask({ conversationId, text: 'What mark is needed in the Harbour Crawl?' });
    expect(turn.sources[0].text).toContain('6 lengths');
  });

  it('gives the grounds of a client’s letter when the question only repeats its title', async () => {
    const { desk, ask } = await practice();
    const { id: clientId } = await desk.clients.open({ name: 'Sample Client' });
    const text =
      '# Notice of refusal\n\n## Decision\n\nWe have refused your permit.\n\n## Grounds\n\nThe hull survey had lapsed.';
    await desk.library.addText({ title: 'Notice of refusal', text, clientId });
    expect((await ask('她为什么被拒？', { clientId })).text).toContain('hull survey had lapsed');
  });

  it('reads the client’s own letter and notes first', async () => {
    const { desk, ask } = await practice();
    const { id: clientId } = await desk.clients.open({ name: 'Sample Client' });
    const text = '# Decision\n\nYour application for a harbour permit is refused because your hull survey had lapsed.';
    await desk.library.addText({ title: 'refusal letter', text, clientId });
    const note = `${'We spoke of the weather. '.repeat(80)}The retainer is $12,500.`;
    await desk.clients.save({ clientId, write: { kind: 'note', text: note } });
    for (const question of ['Why was she refused?', '她为什么被拒？', 'Summarise this refusal letter'])
      expect.soft((await ask(question, { clientId })).text, question).toContain('hull survey had lapsed');
    expect((await ask('How much is the retainer?', { clientId })).text).toContain('$12,500');
  });
});
