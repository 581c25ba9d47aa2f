import { strToU8, zipSync } from 'fflate';

/** Text, a number, nothing, or a number with a format (`0%`) or a formula. */
type Cell = string | number | null | { value: number; format?: string; formula?: string };
interface Sheet {
  name: string;
  rows: Cell[][];
  hidden?: boolean;
}

const xmlText = (text: string) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/"/g, '&quot;');

/** An .xlsx with these sheets. `edit` may change the XML of each sheet, and `editStyles` that of the styles. */
export function workbookOf(sheets: Sheet[], edit = (xml: string) => xml, editStyles = (xml: string) => xml) {
  const formats: string[] = [];
  const cell = (content: Cell, at: string) => {
    if (content === null || content === '') return `<c r="${at}"/>`;
    if (typeof content === 'string') return `<c r="${at}" t="inlineStr"><is><t>${xmlText(content)}</t></is></c>`;
    const { value, format = '', formula = '' } = typeof content === 'number' ? { value: content } : content;
    const style = format && ` s="${formats.push(format)}"`;
    return `<c r="${at}"${style}>${formula && `<f>${formula}</f>`}<v>${value}</v></c>`;
  };
  const row = (cells: Cell[], y: number) =>
    `<row r="${y + 1}">${cells.map((content, x) => cell(content, String.fromCharCode(65 + x) + (y + 1))).join('')}</row>`;
  const each = <Part>(parts: Part[], write: (part: Part, number: number) => string) =>
    parts.map((part, at) => write(part, at + 1)).join('');
  const links = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

  const files = {
    ...Object.fromEntries(
      sheets.map(({ rows }, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        edit(`<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`),
      ]),
    ),
    'xl/workbook.xml': `<workbook xmlns:r="${links}"><sheets>${each(sheets, ({ name, hidden }, id) => `<sheet name="${name}" sheetId="${id}" state="${hidden ? 'hidden' : 'visible'}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(sheets, (_, id) => `<Relationship Id="r${id}" Type="${links}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': editStyles(
      `<styleSheet><numFmts>${each(formats, (code, id) => `<numFmt numFmtId="${163 + id}" formatCode="${xmlText(code)}"/>`)}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>${each(formats, (_, id) => `<xf numFmtId="${163 + id}"/>`)}</cellXfs></styleSheet>`,
    ),
  };
  const parts = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]);
  return zipSync(Object.fromEntries(parts), { mtime: '2020-01-01' });
}

export const workbook = (rows: Cell[][]) => workbookOf([{ name: 'Sheet1', rows }]);
