import { expect } from '@open-wc/testing';
import { Language, textId } from 'parlour/core';
import { RemoteMatch } from './remote-match.js';

describe('a match that a server plays', () => {
  it('names the computers, and no person, in whichever language the game has', () => {
    const words = { [textId('Computer')]: 'Ordi', [textId('Computer {number}')]: 'Ordi {number}' };
    let language = new Language();
    const match = new RemoteMatch({ listen: () => () => {}, send() {} }, (...said) =>
      language.t(...said),
    );
    const seats = [
      { name: 'Computer 3' },
      { name: 'Computer', bot: 'easy' },
      { name: 'Computer 2', bot: 'easy' },
    ];
    match.hear({ type: 'match', seats, moves: [], moveCount: 0 } as never);
    const names = () => match.snapshot.seats.map(({ name }) => name);
    expect(names()).to.deep.equal(['Computer 3', 'Computer', 'Computer 2']);
    language = new Language('fr', (id) => words[id]);
    expect(names()).to.deep.equal(['Computer 3', 'Ordi', 'Ordi 2']);
  });
});
