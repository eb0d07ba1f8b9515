import { transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';

/** A minifier must leave a tagged template's characters as they are, but Lit reads escapes alike. */
const asAscii = (text: string): string =>
  text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Elements in which white space shows. */
const VERBATIM = /<(pre|textarea)(\s|>|$)/i;

/** Takes the layout out of Lit's `css` and `html` templates, which a JavaScript minifier must leave. */
export function minifyTemplates(): Plugin {
  return {
    name: 'parlour:minify-templates',
    transform(code, id) {
      if (id.includes('node_modules/lit') || !/\b(css|html)`/.test(code)) return null;
      const edited = new MagicString(code);
      // A template with such an element keeps its layout, and so does every template inside it.
      let verbatimUntil = 0;
      new Visitor({
        TaggedTemplateExpression({ tag, end, quasi: { quasis } }) {
          if (quasis.some(({ value }) => VERBATIM.test(value.raw)))
            verbatimUntil = Math.max(verbatimUntil, end);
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
              // Elsewhere a run of white space draws as one space, so this changes nothing on screen.
              replace(end <= verbatimUntil ? raw : raw.replace(/\s*\n\s*/g, ' '));
            }
          }
        },
      }).visit(parseSync('module.js', code).program);
      return { code: edited.toString(), map: null };
    },
  };
}
