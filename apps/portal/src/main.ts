import { controlStyles, tokens } from '#ui';
import './styles/page.css';
import './styles/parts.css';
import './shell/parlour-app.js';

// The portal draws in the light DOM, where password managers and page translators find it.
document.adoptedStyleSheets = [tokens.styleSheet!, controlStyles.styleSheet!];
