import { inHiragana } from '../word-key.js';
import { spellBy, tableOf } from './table-of.js';

const KANA = tableOf(`あa いi うu えe おo かka きki くku けke こko がga ぎgi ぐgu げge ごgo
  さsa しshi すsu せse そso ざza じji ずzu ぜze ぞzo たta ちchi つtsu てte とto だda ぢji づzu でde どdo
  なna にni ぬnu ねne のno はha ひhi ふfu へhe ほho ばba びbi ぶbu べbe ぼbo ぱpa ぴpi ぷpu ぺpe ぽpo
  まma みmi むmu めme もmo やya ゆyu よyo らra りri るru れre ろro わwa ゐi ゑe をo んn ゔvu ー`);
const SMALL = tableOf('ゃya ゅyu ょyo ぁa ぃi ぅu ぇe ぉo');

/** Kanji do not show how a name is read, but the commonest surnames have one usual reading. */
const SURNAMES = tableOf(`佐藤sato 鈴木suzuki 高橋takahashi 田中tanaka 伊藤ito 渡辺watanabe
  渡邊watanabe 山本yamamoto 中村nakamura 小林kobayashi 加藤kato 吉田yoshida 山田yamada 佐々木sasaki
  山口yamaguchi 松本matsumoto 井上inoue 木村kimura 斎藤saito 斉藤saito 清水shimizu 山崎yamazaki
  池田ikeda 橋本hashimoto 阿部abe 石川ishikawa 山下yamashita 中島nakajima 石井ishii 小川ogawa
  前田maeda 岡田okada 長谷川hasegawa 藤田fujita 後藤goto 近藤kondo 村上murakami 遠藤endo 青木aoki
  坂本sakamoto 福田fukuda 太田ota 西村nishimura 藤井fujii 金子kaneko 岡本okamoto 藤原fujiwara
  中野nakano 三浦miura 原田harada 中川nakagawa 松田matsuda 竹内takeuchi 小野ono 田村tamura
  中山nakayama 和田wada 石田ishida 森田morita 上田ueda 内田uchida 柴田shibata 酒井sakai 宮崎miyazaki
  横山yokoyama 高木takagi 安藤ando 宮本miyamoto 大野ono 工藤kudo 今井imai 丸山maruyama 高田takada`);

/** The reading of the surname that a name starts with, if it is a common one. */
export const commonSurname = (name: string): string | undefined =>
  SURNAMES.get(name.slice(0, 3)) ?? SURNAMES.get(name.slice(0, 2));

/** Hepburn, as a passport has it: さとう しょうた is Sato Shota. */
export const spellKana = (name: string): string =>
  name.replace(/[ぁ-ゖァ-ヶー]+/g, (word) =>
    spellBy(KANA, inHiragana(word))
      .replace(/[aiueo]([ゃゅょぁぃぅぇぉ])/g, (_, small: string) => SMALL.get(small)!)
      .replace(/(sh|ch|j)y/g, '$1')
      .replace(/っ(.?)/g, (_, next: string) => (next === 'c' ? 'tc' : next + next))
      .replace(/ou(?!e)|oo/g, 'o')
      .replace(/uu/g, 'u'),
  );
