import { transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';

/** A minifier must leave a tagged template's characters as they are, but Lit reads escapes alike. */
const asAscii = (text: string): string =>
  text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Takes the layout out of Lit's `css` and `html` templates, which a JavaScript minifier must leave. */
export function minifyTemplates(): Plugin {
  return {
    name: 'parlour:minify-templates',
    transform(code, id) {
      if (id.includes('node_modules/lit') || !/\b(css|html)`/.test(code)) return null;
      const edited = new MagicString(code);
      new Visitor({
        TaggedTemplateExpression({ tag, quasi: { quasis } }) {
          const language = tag.type === 'Identifier' && tag.name;
          for (const {
            start,
            value: { raw },
          } of quasis) {
            // Some parsers count the backtick or brace before the text as part of it.
            const from = code.indexOf(raw, start);
            const replace = (text: string): unknown =>
              raw && edited.overwrite(from, from + raw.length, asAscii(text));
            if (language === 'css' && quasis.length === 1 && !raw.includes('\\')) {
              replace(
                String(transform({ filename: id, code: Buffer.from(raw), minify: true }).code),
              );
            } else if (language === 'html' || language === 'svg') {
              // A run of white space draws as one space, so this changes nothing on screen.
              replace(raw.replace(/\s*\n\s*(\/?>)/g, ' $1').replace(/\s*\n\s*/g, ' '));
            }
          }
        },
      }).visit(parseSync('module.js', code).program);
      return { code: edited.toString(), map: null };
    },
  };
}
