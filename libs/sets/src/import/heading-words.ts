// The words that tables are headed with.

export const ENGLISH_HEADINGS = `word term vocabulary vocab front back side left right question answer
  correct wrong translation meaning definition hint clue picture image photo file sound audio note example
  category topic source target item prompt column no nr id number country capital`;

/** By the English word that a game may name a field with. Of two in one heading, the first here counts. */
export const NAMING_HEADINGS: Record<string, string> = {
  front: `anverso frente delante recto vorderseite vorne fronte лицьова лицева лице ön أمام أمامي
    सामने आगे अगला 表 表面 おもて 正面`,
  back: `reverso dorso detrás verso rückseite hinten retro зворот зворотна зворотний arka خلف خلفي
    पीछे पिछला 裏 裏面 うら 背面 反面`,
  wrong: `incorrecta incorrecto fausse mauvaise falsch falsche errada sbagliata неправильна yanlış
    خطأ خاطئة गलत 誤答 不正解 错误答案`,
  question:
    'pregunta frage fragen pergunta domanda питання запитання soru سؤال प्रश्न सवाल 問題 質問 问题 题目',
  answer: `respuesta réponse antwort antworten lösung resposta risposta відповідь cevap yanıt إجابة
    جواب उत्तर जवाब 答え 解答 回答 正解 答案 正确答案`,
  hint: 'pista indice hinweis tipp dica підказка ipucu تلميح संकेत ヒント 提示',
  picture: `imagen imágenes foto illustration bild bilder imagem imagens immagine зображення малюнок картинка фото
    resim görsel fotoğraf صورة صور चित्र तस्वीर छवि फ़ोटो 画像 絵 写真 イラスト 图片 图像 照片`,
  sound: 'sonido son ton som suono звук аудіо ses صوت ध्वनि आवाज़ ऑडियो 音 音声 声音 音频',
  word: `palabra término vocabulario mot terme vocabulaire wort wörter begriff vokabel vokabeln palavra
    termo parola слово слова термін kelime sözcük terim كلمة كلمات مصطلح مفردات शब्द शब्दावली
    単語 英単語 言葉 用語 語彙 单词 词 词语 词汇 生词 术语`,
};

/** A line for each of es, fr, de, pt and it, uk, tr, ar, hi, ja and zh. */
export const OTHER_HEADINGS = `traducción significado definición ejemplo nota categoría tema lado cara correcta número archivo
  traduction sens signification définition exemple catégorie thème face bonne numéro fichier
  übersetzung bedeutung beispiel notiz kategorie thema seite richtige nummer datei
  tradução definição exemplo correta arquivo traduzione
  переклад значення визначення приклад примітка категорія тема сторона бік правильна номер файл
  çeviri çevirisi anlam anlamı tanım örnek kategori konu yüz doğru numara dosya
  ترجمة معنى تعريف مثال ملاحظة فئة موضوع وجه صحيحة رقم ملف
  अनुवाद अर्थ मतलब परिभाषा उदाहरण टिप्पणी श्रेणी विषय भाग सही क्रमांक संख्या फ़ाइल
  訳 和訳 英訳 翻訳 意味 定義 例 例文 読み メモ 分類 番号 ファイル
  翻译 释义 意思 定义 例句 拼音 备注 类别 序号 编号 文件`;

/** As in "Imagen del anverso". Alone they head nothing. */
export const LINKING_WORDS = 'de del do da du la le el der का की';
