import { defineGame } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import { Quiz } from './view/game.js';

defineGame(build, Quiz);
