import { defineGame } from 'parlour/sdk';
import build from 'virtual:parlour-game';
import { OhWell } from './view/game.js';

defineGame(build, OhWell);
