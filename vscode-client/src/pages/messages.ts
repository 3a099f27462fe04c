// What the extension and its web views say to each other.
import type { ProfilePage, Supplement, SupplementParams } from "../protocol";

/** A page's script has loaded, and wants the state to show. */
export interface Ready {
  type: "ready";
}

export type ProfileState = { page: ProfilePage } | { error: string };

export type ProfileAction =
  | { type: "load" | "setAsBaseline" | "openAsText" }
  | { type: "goToSource"; uri: string; line: number }
  | { type: "setCutoff"; setting: "hotCutoff" | "coldCutoff"; cutoff: number };

export type SupplementState = { profile: string; samples: string; minCounters: number } & (
  | { table: Supplement }
  | { error: string }
);

export type SupplementOptions = Pick<
  SupplementParams,
  "strategy" | "scaleFactor" | "llvmVersion" | "minCounters"
>;

export interface SupplementAction {
  type: "preview" | "write";
  options: SupplementOptions;
}
