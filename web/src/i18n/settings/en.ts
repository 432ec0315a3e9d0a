export default {
  settings: {
    auto: "Automatic",
    language: "Language",
    theme: "Theme",
    themes: { light: "Light", dark: "Dark" },
    board: "Board",
    boards: { wood: "Wood", contrast: "High contrast" },
    orientation: "Board shape",
    orientations: { flat: "Flat", diamond: "Diamond" },
    coordinates: "Letters and numbers",
    rings: "Shade every second ring",
    dots: "Dots four cells in from the corners",
    confirm: "Confirm each move with a second press",
    confirms: { touch: "On touch", always: "Always", never: "Never" },
    confirmCorrespondence: "Confirm moves in correspondence games",
    premoves: "Choose a move before your turn",
  },
};
