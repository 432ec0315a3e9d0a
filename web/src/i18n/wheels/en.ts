/** The training wheels in English. */

export default {
  means: "Draws your bridges, and warns you when one is attacked.",
  attacked: (answers: string[]): string =>
    `Your bridge is attacked. Play ${answers.join(" or ")} to save it.`,
  offer: "Ready for less help?",
  offerMeans: (answers: number): string =>
    `You have saved ${answers} bridges before any warning. The lines can fade away now, and you will still be warned if you seem to miss an attack.`,
  fade: "Fade the lines",
};
