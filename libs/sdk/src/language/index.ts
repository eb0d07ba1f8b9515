export { PageLanguage, type LanguageSource } from './page-language.js';
