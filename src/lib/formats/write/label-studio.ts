import { countAttributes, provenanceOf, type CreateWriter } from './writer.js';

/** Tasks for a project whose `<Labels name="label">` marks `<Text name="text" value="$text">`. */
export const createLabelStudioWriter: CreateWriter = (notices) => {
  let separator = '';
  return {
    start: '[',
    write(row) {
      countAttributes(row, notices);
      const result = row.spans.map(({ start, end, text, label }, at) => ({
        id: `span${at + 1}`,
        from_name: 'label',
        to_name: 'text',
        type: 'labels',
        value: { start, end, text, labels: [label] },
      }));
      const task = {
        data: { id: row.id, text: row.text, ...provenanceOf(row) },
        annotations: [{ result }],
      };
      const line = `${separator}\n${JSON.stringify(task)}`;
      separator = ',';
      return [line];
    },
    end: () => ['\n]\n'],
  };
};
