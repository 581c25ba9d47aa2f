/** Discord's limits, in characters or entries. The builders check only some of them. */
export const limits = {
  title: 256,
  description: 4096,
  fields: 25,
  fieldValue: 1024,
  footer: 2048,
  /** Added over all the embeds of a message. */
  embedText: 6000,
  rows: 5,
  buttonsInRow: 5,
  buttonLabel: 80,
  options: 25,
  optionText: 100,
  placeholder: 150,
  customId: 100,
  textInput: 4000,
  uploadBytes: 10 * 2 ** 20,
} as const;
