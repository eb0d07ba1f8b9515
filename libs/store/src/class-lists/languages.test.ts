import { matchPeople } from '#protocol';
import { expect } from '@open-wc/testing';
import { inEnglish } from 'parlour/core';
import { passwordsCsv, previewUsers, readClassList } from '../index.js';
import { meaningsOf } from './columns.js';
import { HEADERS } from './headers.js';
import { roleIn } from './role-words.js';
import { keysOf } from './word-key.js';

async function rowsOf(content, users = []) {
  const store = { users: { match: async (people) => matchPeople(people, users, []) } };
  return (await previewUsers(store, await readClassList(new Blob([content])))).rows;
}

const outcomes = async (content, users?) =>
  (await rowsOf(content, users)).map(({ included, problem, username, person }) =>
    included ? inEnglish(problem ?? `${username}: ${person.profile.name}`) : 'left out',
  );

describe('a class list’s headers', () => {
  for (const [headers, meanings] of [
    ['Nombre;Apellidos;Usuario;Contraseña;Rol;Curso', 'first surname username password role -'],
    ['Nombre;Correo electronico;NIA', 'name email schoolId'],
    ['Nombre;Nombre completo', 'first name'],
    ['Apellido paterno;Apellido materno;Nombre(s)', 'surname secondSurname first'],
    ['Nombre del alumno;Nombre del padre', 'name -'],
    ["Nom;Prénom;Nom d'utilisateur;Mot de passe;INE", 'surname first username password schoolId'],
    ['Nom de l’élève;Classe', 'name -'],
    ['NOM;PRENOM;Nombre', 'surname first -'],
    ['Nom de famille;Prénom;Nom', 'surname first surname'],
    ['Name;Vorname;Schuelernummer;STRASSE', 'surname first schoolId address'],
    ['Name;Nachname', 'first surname'],
    ['Nome;Apelido;Palavra-passe;Nº de processo', 'first surname password schoolId'],
    ['Nome;Sobrenome;Apelido;Senha', 'first surname - password'],
    ['Nome do aluno;Matrícula;Turma', 'name schoolId -'],
    ['Прізвище;Ім’я;По батькові;Логін', 'surname first - username'],
    ["ПРІЗВИЩЕ;Імʼя;Iм'я;Імя", 'surname first first first'],
    ['№ з/п;П.І.Б. учня', '- name'],
    ['S.No;Öğrenci No;Adı;Soyadı;Şifre', '- schoolId first surname password'],
    ['ADI SOYADI;KULLANICI ADI;ŞİFRE;ogrenci numarasi', 'name username password schoolId'],
    ['الاسم الاول;اسم العائله;اسم المستخدم;كلمة المرور', 'first surname username password'],
    ['اسم الطالب;اسم الأب;رقم الطالب', 'name - schoolId'],
    ['الإسم;اللقب', 'first surname'],
    ['छात्र का नाम;पिता;पता;फोन', 'name - address phone'],
    ['नाम / Name;उपनाम / Surname', 'first surname'],
    ['出席番号;氏　名;氏名（ｶﾅ）;ログインＩＤ;ﾊﾟｽﾜｰﾄﾞ', '- name reading username password'],
    ['姓【必須】;名（必須）;セイ;メイ;学籍番号', 'surname first reading reading schoolId'],
    ['名字;名前', 'surname first'],
    ['姓;名字', 'surname first'],
    ['名字;班级', 'name -'],
    ['学号;学生姓名;家长姓名;账号;密码;角色', 'schoolId name - username password role'],
  ]) {
    it(`are known in ${headers}`, () => {
      const found = meaningsOf(headers.split(';')).map((meaning) => meaning ?? '-');
      expect(found.join(' ')).to.equal(meanings);
    });
  }

  it('each stand for one thing', () => {
    const keys = Object.values(HEADERS).flatMap((words) => [...new Set(keysOf(words))]);
    expect(keys.filter((key, at) => !key || keys.indexOf(key) < at)).to.deep.equal([]);
  });

  it('are found under a title, and not in a role', async () => {
    expect(await outcomes('Liste 5a\nKlasse;Schüler\n5a;Jan Groß')).to.deep.equal([
      'jangross: Jan Groß',
    ]);
    expect(await outcomes('Ana Ruiz;Alumno\nLuis Gil;Alumno')).to.deep.equal([]);
  });

  for (const [encoding, hex, outcome] of [
    ['Shift JIS', '8e8196bc0a8e52936391be9859', 'yamada: 山田太郎'],
    ['GBK', 'd0d5c3fb0acdf5d0a1c3f7', 'wangxiaoming: 王小明'],
    ['Windows-1256', 'c7e1c7d3e30ae3cde3cf', 'muhammad: محمد'],
    ['Windows-1254', '4164fd0a49fefd6c', 'isil: Işıl'],
  ]) {
    it(`tell that a file is in ${encoding}`, async () => {
      const bytes = Uint8Array.from(hex.match(/../g), (byte) => parseInt(byte, 16));
      expect(await outcomes(bytes)).to.deep.equal([outcome]);
    });
  }

  it('are known in the passwords file', async () => {
    const made = { username: 'li', name: '李伟', password: 'long enough', schoolId: '7' };
    const [{ person }] = await rowsOf(passwordsCsv([made]));
    expect(person).to.include({ login: 'li', password: 'long enough', schoolId: '7' });
    expect(person.profile.name).to.equal('李伟');
  });
});

describe('a class list’s roles', () => {
  for (const [role, words] of Object.entries({
    user: 'Alumno/a ELEVE Schüler*in Aluno(a) учениця ÖĞRENCİ ogrenci طالبه छात्रा 児童 学生',
    teacher: 'Docente Enseignant(e) Lehrkraft Professora Вчитель ÖĞRETMEN مُعلّم शिक्षक 教員 老师',
    admin: 'Administrador Administrateur адміністратор YÖNETİCİ مسؤول व्यवस्थापक 管理者 管理员',
  })) {
    it(`are known for ${role}`, () =>
      expect(words.split(' ').filter((word) => roleIn(word) !== role)).to.deep.equal([]));
  }
});

describe('a class list’s people', () => {
  for (const [content, ...expected] of [
    ['Nombre;Apellido 1;Apellido 2\nÍñigo;Muñoz;Gil', 'inigomunozgil: Íñigo Muñoz Gil'],
    ['Adı;Soyadı\nİPEK;IŞIK\nToplam;1', 'ipekisik: İPEK IŞIK', 'left out'],
    [
      'ПІБ\nЮрій Згурський\nГанна Мельник\nМар’яна Їжак\nУсього: 3',
      'yuriizghurskyi: Юрій Згурський',
      'hannamelnyk: Ганна Мельник',
      'marianayizhak: Мар’яна Їжак',
      'left out',
    ],
    [
      'الاسم،الصف\nمُحمد الحسن،4\nعبدالله سالم،4\nسارة نواف،4',
      'muhammadalhasan: مُحمد الحسن',
      'abdullahsalm: عبدالله سالم',
      'saranwaf: سارة نواف',
    ],
    [
      'नाम,उपनाम\nराहुल,शर्मा\nआदित्य,सिंह\nज़ोया,ख़ान\nराम,रमा',
      'rahulsharma: राहुल शर्मा',
      'adityasingh: आदित्य सिंह',
      'zoyakhan: ज़ोया ख़ान',
      'ramrama: राम रमा',
    ],
    [
      '姓,名,セイ,メイ,ローマ字\n服部,翔太,ハットリ,ショウタ,Hattori Shota\n井上,純,ｲﾉｳｴ,ｼﾞｭﾝ,\n合計,2名',
      'hattorishota: 服部翔太',
      'inouejun: 井上純',
      'left out',
    ],
    // Kanji with no reading get no pinyin.
    ['Name\n佐藤 さくら\n東海林 翔', 'satosakura: 佐藤 さくら', 'player: 東海林 翔'],
    ['Name\n山田太郎\n高橋誠', 'yamada: 山田太郎', 'takahashi: 高橋誠'],
    [
      '姓名，班级\n张伟，1\n曾静，1\n欧阳娜娜，1\n共3人',
      'zhangwei: 张伟',
      'zengjing: 曾静',
      'ouyangnana: 欧阳娜娜',
      'left out',
    ],
    ['用户名,姓名\nｌｉｗｅｉ,李伟\n王芳,', 'liwei: 李伟', 'wangfang: '],
  ]) {
    it(`get usernames such as ${expected[0]}`, async () =>
      expect(await outcomes(content)).to.deep.equal(expected));
  }

  it('are found again in capitals, and are not taken for another with other vowels', async () => {
    const users = [
      ['known', 'Işık Yıldız'],
      ['other', 'राम वर्मा'],
    ].map(([username, name]) => ({ id: username, username, profile: { name, email: '' } }));
    expect(await outcomes('Name\nIŞIK YILDIZ\nरमा वर्मा', users)).to.deep.equal([
      'known: IŞIK YILDIZ',
      'ramavarma: रमा वर्मा',
    ]);
  });
});
