import type { Class, SignInCards } from "../../protocol";

/** For the parts of a class's page that can give pupils new passwords. */
export interface CardProps {
  group: Class;
  onCards: (cards: SignInCards) => void;
}
