import { parlourGame } from 'parlour/vite';

export default { plugins: [parlourGame()] };
