/** Saving a study, and the lists of studies, in English. */

export default {
  save: "Save",
  saved: "Saved",
  notSaved: "Not saved",
  discard: "Discard",
  copy: "Copy",
  saveStudy: "Save study",
  saveCopy: "Save a copy",
  copyOf: (title: string): string => `Copy of ${title}`,
  untitled: "Untitled study",
  title: "Title",
  readers: "Who can read it",
  visibility: { private: "Private", unlisted: "Unlisted", public: "Public" },
  means: {
    private: "Only you can open it.",
    unlisted: "Anyone with the link can read and copy it.",
    public: "It is also listed for everyone.",
  },
  pupilMeans: "Anyone in your class who has the link can read and copy it.",
  guest:
    "As a guest, you can edit your studies only in this browser. Sign up, and they come with you.",
  about: "About this study",
  share: "Share and rename",
  link: "Link to this study",
  apply: "Apply",
  remove: "Delete study",
  reallyRemove: "Yes, delete",
  removeMeans: (title: string): string =>
    `"${title}" will be deleted for good, and its link will stop working.`,
  leftUnsaved: (title: string): string =>
    `Your changes to "${title}" are not saved. This tab keeps them until you close it.`,
  notFound: "Study not found",
  notFoundMeans: "It is private, it was deleted, or the link is wrong.",

  conflict: {
    title: "This study was changed elsewhere",
    choose: "Choose what to keep",
    lead: (when: string): string =>
      `Another tab or device saved it (${when}). Your changes here are not saved yet.`,
    copy: "Save mine as a copy",
    copyMeans: "Keeps both, as two studies.",
    replace: "Replace it with mine",
    replaceMeans: "Undo brings the other version back onto the board.",
    load: "Load the other version",
    loadMeans: "Undo brings yours back onto the board.",
  },

  list: {
    title: "Studies",
    toBoard: "Open the study board",
    mine: "My studies",
    public: "Public studies",
    noneMine:
      "You have not saved a study yet. Play or import a game on the study board, and press Save.",
    nonePublic: "Nobody has made a study public yet.",
    remove: (title: string): string => `Delete ${title}`,
  },
};
