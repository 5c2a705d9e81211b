// Opens the board that the link names, or says why it cannot.

import { call, untilAnswered } from './api.js';
import { find, setText } from './dom.js';
import { Game } from './game.js';
import * as panel from './panel.js';
import { loadWords, say } from './words.js';

// Another board is another page, so that Back returns to this one.
addEventListener('hashchange', () => location.reload());

const wordsLoaded = loadWords();
const onTrouble = () => wordsLoaded.then(() => panel.coach(say('web-connecting'), 'trouble'));
const [{ status, data }] = await Promise.all([untilAnswered(() => call('/api/board'), onTrouble), wordsLoaded]);
if (status === 200) {
  new Game(data);
} else {
  setText(find('#title'), say('web-dead-title'));
  panel.coach(say('web-dead'));
  find('#page').dataset.state = 'dead';
}
