import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readNickname } from '../../../apps/server/src/sites/nicknames.js';

function isRefused(name) {
  try {
    return !readNickname(name);
  } catch (error) {
    assert.match(error.message, /may offend/);
    return true;
  }
}

describe('a nickname', () => {
  it('is refused for a rude word of any shipped language', () => {
    const rude = `Gilipollas|el_cabron99|Connard|fils de pute|Hurensohn|SCHEIßE|Caralho|m e r d a
      |Гандон|Orospu|SİKTİR|AMCIK|شرموطة|chutiya|ちんこ太郎|ｾｯｸｽ|我是王八蛋`.split(/\s*\|/);
    assert.deepEqual(
      rude.filter((name) => !isRefused(name)),
      [],
    );
  });

  it('is taken if it is an ordinary name, also one that holds a rude word or is one elsewhere', () => {
    const names = `Concha Pinto|Pau|Lolita|Péter|Peter Gerber|Randi Lund|Amador|Computadora|Pu Ta
      |I am Sam|Got Talent|Hye Sik|Анна Бугор|فرج|مصطفى|グロリア|鳩山|精子|花柳|李成人|王小明
      |Yamashita|Kinoshita|Fukuda|Kshitij|Harshit|Ishita|Nishita|Analía|Anais|Assia|Cumali|Anushka
      |Hassan|Nazir|Dikshit|Ayşe|Işık|Negrón|Montenegro|Takeshita|Matsushita|Anusha|Fukumi|Titouan
      |Cumhur|Assunção|Yoshito|Annalena|Kunti|Fagner|Titus|Analu|Anas|Nigar|Hardik|Sexto|Pissarro`.split(
      /\s*\|/,
    );
    assert.deepEqual(names.filter(isRefused), []);
  });
});
