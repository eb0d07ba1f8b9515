import { defineGame } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import { FourInARow } from './view/game.js';

defineGame(build, FourInARow);
