import {
  mediaIn,
  mediaScript,
  mediaScriptPath,
  OWN_MEDIA,
  valuesIn,
  type Progress,
  type SetGame,
} from '#protocol';
import { base64Of, PLAYER_SCRIPT, writePage, type PlayerParts } from './html-file.js';
import { escapeMarkup } from './markup.js';
import { writeZip, type ZipContents } from './write-zip.js';

const PAGE = 'index.html';

/** It names no schema files, since a package must carry any that it names. */
function manifestOf({ game, set }: SetGame, paths: string[], passMark?: number): string {
  const title = `<title>${escapeMarkup(set.title)}</title>`;
  const mastery = passMark ? `\n        <adlcp:masteryscore>${passMark}</adlcp:masteryscore>` : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="parlour-${set.id}-${game}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="game" identifierref="player" isvisible="true">
        ${title}${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
${paths.map((path) => `      <file href="${path}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 zip. With no pass mark, a pupil who finishes has completed it. */
export function writeScormPackage(
  parts: PlayerParts,
  passMark?: number,
  progress?: Progress,
): Promise<Blob> {
  const { played, player, readMedia } = parts;
  const contents: ZipContents = new Map();
  contents.set(PAGE, () => writePage(parts, { passMark })).set(PLAYER_SCRIPT, () => player);
  for (const name of mediaIn(valuesIn(played.set)).filter((name) => OWN_MEDIA.test(name)))
    contents.set(mediaScriptPath(name), async () =>
      mediaScript(await base64Of(await readMedia(name))),
    );
  const manifest = manifestOf(played, [...contents.keys()], passMark);
  return writeZip(
    contents.set('imsmanifest.xml', () => manifest),
    progress,
  );
}
