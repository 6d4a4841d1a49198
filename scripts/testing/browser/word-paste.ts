// What desktop Word on Windows puts on the clipboard. Written for the tests, not recorded from Word.
import type { Locator } from 'playwright-core';
import sharp from 'sharp';

const png = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

const picture = await png(240, 120, '#3b6ea5');
/** Word adds a picture of the whole selection, which must not be pasted. */
const screenshot = await png(50, 50, '#ffffff');

const item = (list: string, marker: string, words: string) => `
<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:${list}'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;&nbsp;
</span></span></span><![endif]>${words}<o:p></o:p></p>`;

const cell = (words: string, span = '') => `
  <td width=201 ${span} valign=top style='border:solid windowtext 1.0pt;padding:0cm 5.4pt'>
  <p class=MsoNormal>${words}<o:p></o:p></p>
  </td>`;

const FOLDER = 'file:///C:/Users/anna/AppData/Local/Temp/msohtmlclip1/01';

const html = `<html xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office">
<head>
<meta name=Generator content="Microsoft Word 15">
<link rel=File-List href="${FOLDER}/clip_filelist.xml">
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm; font-family:"Calibri",sans-serif;} --></style>
</head>
<body lang=PL style='tab-interval:35.4pt'>
<!--StartFragment-->
<h1><a name="_Toc1">Nowe obowiązki</a><o:p></o:p></h1>
<p class=MsoNormal><span style='font-family:"Comic Sans MS";color:red'>Ustawa obejmuje</span> <b
style='mso-bidi-font-weight:normal'>podmioty
kluczowe</b> oraz <span class=msoDel><del cite="mailto:Anna">skreślone </del></span><i>ważne</i>.<span
class=MsoCommentReference><![if !supportAnnotations]><a class=msocomanchor href="#_msocom_1">[A1]</a><![endif]></span><span
style='mso-spacerun:yes'>&nbsp; </span>Zobacz <a href="https://example.com/ustawa">tekst ustawy</a>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${item('l0 level1 lfo1', '·', 'Analiza ryzyka')}
${item('l0 level2 lfo1', 'o', 'Dostawcy')}
${item('l0 level1 lfo1', '·', 'Szkolenia')}
<h2>Terminy<o:p></o:p></h2>
${item('l1 level1 lfo2', '1.', 'Wpis do wykazu')}
${item('l1 level1 lfo2', '2.', 'Audyt')}
<table class=MsoTableGrid border=1 cellspacing=0 style='border-collapse:collapse'>
 <tr>${cell('Etap')}${cell('Termin')}</tr>
 <tr>${cell('Zgłoszenie</p><p class=MsoNormal>incydentu')}${cell('24 godziny')}</tr>
 <tr>${cell('Bez wyjątków', 'colspan=2')}</tr>
</table>
<p class=MsoNormal><span style='mso-no-proof:yes'><!--[if gte vml 1]><v:shape id="Obraz_x0020_1"
 alt="Schemat zgłoszenia"><v:imagedata src="${FOLDER}/clip_image001.png" o:title=""/>
</v:shape><![endif]--><![if !vml]><img width=240 height=120 src="${FOLDER}/clip_image002.png"
alt="Schemat zgłoszenia" v:shapes="Obraz_x0020_1"><![endif]></span><o:p></o:p></p>
<div style='mso-element:comment-list'><![if !supportAnnotations]><hr class=msocomoff>
<div style='mso-element:comment'><script>msoCommentShow()</script>
<p class=MsoCommentText>Komentarz recenzenta</p></div></div>
<!--EndFragment-->
</body>
</html>`;

const rtf = String.raw`{\rtf1\ansi\ansicpg1250{\fonttbl{\f0\fswiss Calibri;}}\pard Nowe obowi\'b9zki\par
{\*\shppict{\pict{\*\picprop\shplid1025{\sp{\sn shapeType}{\sv 75}}}\picscalex100\picw6350\pich3175
\pngblip\bliptag-1234567{\*\blipuid ffed2979000000000000000000000000}
${picture.toString('hex').replace(/.{128}/g, '$&\r\n')}}}
{\nonshppict{\pict\picw6350\pich3175\wmetafile8\bliptag-1234567 0100090000030000}}\par}`;

export const WORD_CLIPBOARD = {
  'text/html': html,
  'text/rtf': rtf,
  'text/plain': 'Nowe obowiązki',
};

/** What the paste yields, once its picture is stored at `src`. */
export const wordMarkdown = (src: string): string => `## Nowe obowiązki

Ustawa obejmuje **podmioty kluczowe** oraz *ważne*. Zobacz [tekst ustawy](https://example.com/ustawa).

- Analiza ryzyka
  - Dostawcy
- Szkolenia

### Terminy

1. Wpis do wykazu
2. Audyt

| Etap | Termin |
| - | - |
| Zgłoszenie incydentu | 24 godziny |
| Bez wyjątków | |

![Schemat zgłoszenia](${src})`;

export async function pasteFromWord(textbox: Locator): Promise<void> {
  await textbox.focus();
  await textbox.evaluate(
    (element, { texts, bytes }) => {
      const clipboardData = new DataTransfer();
      for (const [type, text] of Object.entries(texts)) clipboardData.setData(type, text);
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }),
      );
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    { texts: WORD_CLIPBOARD, bytes: [...screenshot] },
  );
}
