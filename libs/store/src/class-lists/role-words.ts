import type { Role } from '#protocol';
import { withoutRemarks, wordFinder, wordKey } from './word-key.js';

const find = wordFinder<Role>({
  user: `user, users, student, students, pupil, pupils, learner, member, player,
    alumno, alumna, alumno/a, alumnado, estudiante, usuario, usuaria,
    élève, étudiant, étudiante, apprenant, utilisateur, utilisatrice,
    Schüler, Schülerin, Schüler/in, Studentin, Teilnehmer, Teilnehmer/in, Benutzer, Nutzer,
    aluno, aluna, estudante, utilizador,
    учень, учениця, студент, студентка, користувач, ученик, ученица,
    öğrenci, kullanıcı,
    طالب, طالبة, الطالب, تلميذ, تلميذة, متعلم, مستخدم,
    छात्र, छात्रा, विद्यार्थी, उपयोगकर्ता,
    生徒, 児童, 児童生徒, 学生, 学習者, ユーザー,
    学员, 用户`,
  teacher: `teacher, teachers, editing teacher, non-editing teacher, staff, assistant,
    teaching assistant, instructor, tutor, faculty,
    profesor, profesora, profesor/a, profesorado, docente, maestro, maestra, tutora,
    enseignant, enseignante, professeur, professeure,
    Lehrer, Lehrerin, Lehrkraft, Lehrperson, Trainer, Trainer/in,
    professor, professora,
    вчитель, вчителька, учитель, учителька, викладач, викладачка, учительница,
    öğretmen, eğitmen,
    معلم, معلمة, المعلم, مدرس, مدرسة, أستاذ, أستاذة,
    शिक्षक, शिक्षिका, अध्यापक, अध्यापिका,
    教師, 教員, 教諭, 教職員, 先生, 講師, 担任,
    教师, 老师, 班主任`,
  admin: `admin, administrator, administrador, administradora, administrateur, administratrice,
    Administratorin, адміністратор, адмін, администратор, yönetici, مسؤول, مسئول, مدير النظام,
    व्यवस्थापक, प्रशासक, एडमिन, 管理者, 管理员`,
});

/** The role that a cell names, in any language that lists are read in. */
export const roleIn = (cell: string): Role | undefined => find(wordKey(withoutRemarks(cell)));
