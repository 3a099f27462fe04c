// Written by ClientTypesTest from the protocol module. Do not edit.

export const REVISION_SCHEME = "hotlens-revision";

export interface Requests {
  "hotlens/status": { params: FolderParams; result: Status };
  "hotlens/candidates": { params: FolderParams; result: Candidates };
  "hotlens/heat": { params: FileParams; result: HeatBands };
  "hotlens/hottest": { params: HottestParams; result: Hottest };
  "hotlens/changes": { params: ChangesParams; result: Changes };
  "hotlens/jump": { params: JumpParams; result: Jump };
  "hotlens/calls": { params: LineParams; result: Calls };
  "hotlens/review": { params: ReviewParams; result: Review };
  "hotlens/revisions": { params: FolderParams; result: Revisions };
  "hotlens/revisionText": { params: FileParams; result: Text };
  "hotlens/profilePage": { params: FileParams; result: ProfilePage };
  "hotlens/doctor": { params: DoctorParams; result: Text };
  "hotlens/recordedBinaries": { params: FileParams; result: Candidates };
  "hotlens/drift": { params: DriftParams; result: Drift };
  "hotlens/machineCode": { params: MachineCodeParams; result: MachineCode };
  "hotlens/remarks": { params: RemarksParams; result: Remarks };
}

export interface Notifications {
  "hotlens/statusChanged": { params: Status; result: null };
}

export interface Commands {
  "hotlens.reload": { params: FolderParams; result: null };
  "hotlens.unload": { params: FolderParams; result: null };
  "hotlens.loadOlderRun": { params: FolderParams; result: null };
  "hotlens.selectProfile": { params: SelectParams; result: null };
  "hotlens.selectBinary": { params: SelectParams; result: null };
  "hotlens.selectBaseline": { params: SelectParams; result: null };
  "hotlens.activate": { params: ActivateParams; result: null };
  "hotlens.selectContext": { params: CallsContextParams; result: null };
  "hotlens.replay": { params: FileParams; result: null };
  "hotlens.merge": { params: MergeParams; result: Outcome };
  "hotlens.supplement": { params: SupplementParams; result: Supplement };
  "hotlens.generate": { params: GenerateParams; result: Outcome };
  "hotlens.showCalls": { params: LineParams; result: null };
  "hotlens.open": { params: LineParams; result: null };
  "hotlens.goTo": { params: JumpParams; result: null };
  "hotlens.showDoctor": { params: DoctorParams; result: null };
  "hotlens.showReview": { params: ReviewParams; result: null };
  "hotlens.showDrift": { params: DriftParams; result: null };
  "hotlens.showRemarks": { params: RemarksParams; result: null };
  "hotlens.showMachineCode": { params: MachineCodeParams; result: null };
  "hotlens.showMenu": { params: LineParams; result: null };
}

export interface ClientCommands {
  "hotlens.ui.showCalls": { params: LineParams; result: null };
  "hotlens.ui.supplement": { params: SupplementParams; result: null };
  "hotlens.ui.doctor": { params: DoctorParams; result: null };
  "hotlens.ui.drift": { params: DriftParams; result: null };
}

export interface ActivateParams {
  folder?: string;
  kind: string;
}

export interface Calls {
  function?: Spot;
  callers: Spot[];
  callees: Spot[];
  contexts: CallsContext[];
  reason?: string;
}

export interface CallsContext {
  id: string;
  label: string;
  description: string;
  tooltip: string;
  selected: boolean;
}

export interface CallsContextParams {
  uri: string;
  line: number;
  context?: string;
}

export interface Candidates {
  profiles: CandidatesCandidate[];
  binaries: CandidatesCandidate[];
}

export interface CandidatesCandidate {
  uri: string;
  path: string;
  family: string;
  description: string;
  loaded: boolean;
}

export interface Changes {
  summary?: string;
  notes: Note[];
  functions: ChangesRow[];
  libraries: ChangesRow[];
  lines: ChangesRow[];
  optimisations: ChangesRow[];
}

export interface ChangesParams {
  folder?: string;
  limit?: number;
}

export interface ChangesRow {
  label: string;
  description: string;
  tooltip: string;
  uri?: string;
  line: number;
  verdict: string;
}

export interface DoctorParams {
  folder?: string;
  uri?: string;
}

export interface Drift {
  lostShare: number;
  accuracy: string;
  label?: string;
  summary: string;
  functions: DriftFunction[];
  notes: Note[];
}

export interface DriftFunction {
  name: string;
  state: string;
  share: number;
  description: string;
  reason: string;
  uri?: string;
  line: number;
}

export interface DriftParams {
  folder?: string;
  newBinary?: string;
  replay?: boolean;
}

export interface FileParams {
  uri: string;
}

export interface FolderParams {
  folder?: string;
}

export interface GenerateParams {
  recording: string;
  binary: string;
  output: string;
  overwrite?: boolean;
}

export interface HeatBands {
  version?: number;
  bands: HeatBandsBand[];
}

export interface HeatBandsBand {
  level: string;
  lines: number[];
}

export interface Hottest {
  functions: Spot[];
  lines: Spot[];
  files: Spot[];
  note?: string;
}

export interface HottestParams {
  folder?: string;
  limit?: number;
  by?: string;
  inlined?: boolean;
}

export interface Jump {
  target?: Spot;
  reason?: string;
}

export interface JumpParams {
  to: string;
  uri?: string;
  line?: number;
}

export interface LineParams {
  uri: string;
  line: number;
}

export interface MachineCode {
  rows: MachineCodeRow[];
  focus: number;
}

export interface MachineCodeParams {
  uri: string;
  line: number;
  syntax?: string;
}

export interface MachineCodeRow {
  text: string;
  level?: string;
  sources: LineParams[];
}

export interface MergeParams {
  inputs: MergeParamsInput[];
  output: string;
  overwrite?: boolean;
  lenient?: boolean;
  llvmVersion?: number;
}

export interface MergeParamsInput {
  uri: string;
  weight?: number;
}

export interface Note {
  severity: string;
  text: string;
  actions?: NoteAction[];
}

export interface NoteAction {
  title: string;
  kind: string;
  target?: string;
}

export interface Outcome {
  output: string;
  summary: string;
  notes: Note[];
}

export interface ProfilePage {
  title: string;
  folder?: string;
  loaded: boolean;
  facts: ProfilePageFact[];
  notes: Note[];
  curve?: ProfilePageCurve;
  functions: Spot[];
  flame?: ProfilePageFrame;
  role?: string;
  run?: ProfilePageRun;
}

export interface ProfilePageChange {
  verdict: string;
  ratio?: number;
}

export interface ProfilePageCurve {
  points: ProfilePagePoint[];
  hotCutoff: number;
  coldCutoff: number;
  hotThreshold: number;
  coldThreshold: number;
}

export interface ProfilePageFact {
  label: string;
  value: string;
}

export interface ProfilePageFrame {
  name: string;
  tooltip: string;
  value: number;
  uri?: string;
  line: number;
  children: ProfilePageFrame[];
  merged: boolean;
  change?: ProfilePageChange;
}

export interface ProfilePagePoint {
  cutoff: number;
  minCount: number;
  numCounts: number;
}

export interface ProfilePageRun {
  whole: string;
  outside?: string;
  unlisted?: string;
  comparison?: string;
}

export interface Remarks {
  summary?: string;
  remarks: RemarksRow[];
  notes: Note[];
}

export interface RemarksParams {
  folder?: string;
  limit?: number;
}

export interface RemarksRow {
  label: string;
  description: string;
  topic: string;
  reasons: string[];
  advice?: string;
  uri: string;
  line: number;
  doubtful: boolean;
}

export interface Review {
  base: string;
  summary: string;
  changes: ReviewChange[];
  notes: Note[];
}

export interface ReviewChange {
  spot: Spot;
  kind: string;
  endLine: number;
  estimated: boolean;
  baseUri?: string;
  baseLine: number;
  hottestLine: number;
  uses: Spot[];
}

export interface ReviewParams {
  folder?: string;
  base?: string;
}

export interface Revisions {
  revisions: RevisionsRevision[];
}

export interface RevisionsRevision {
  name: string;
  description: string;
}

export interface SelectParams {
  folder?: string;
  files?: string[];
}

export interface Spot {
  label: string;
  description: string;
  tooltip: string;
  uri?: string;
  line: number;
  count: number;
  share: number;
  heat: string;
  level?: string;
  columns?: SpotColumns;
}

export interface SpotColumns {
  self: string;
  count: string;
  total?: string;
  where: string;
}

export interface Status {
  folders: StatusFolder[];
}

export interface StatusAnswer {
  label: string;
  pathMap: Record<string, string>;
}

export interface StatusFolder {
  uri: string;
  state: string;
  text: string;
  profiles: StatusProfile[];
  notes: Note[];
  questions: StatusQuestion[];
  recording: boolean;
  fileSettings: Record<string, string>;
}

export interface StatusProfile {
  kind: string;
  label: string;
  description: string;
  files: string[];
  binaries: string[];
  active: boolean;
  baseline: boolean;
}

export interface StatusQuestion {
  text: string;
  answers: StatusAnswer[];
}

export interface Supplement {
  rows: SupplementRow[];
  changed: number;
  notes: Note[];
  outcome?: Outcome;
}

export interface SupplementParams {
  profile: string;
  samples: string;
  output?: string;
  overwrite?: boolean;
  strategy?: string;
  scaleFactor?: number;
  llvmVersion?: number;
  moreRuns?: string[];
  moreSamples?: string[];
  minCounters?: number;
}

export interface SupplementRow {
  function: string;
  training: string;
  production: string;
  action: string;
  reason: string;
}

export interface Text {
  text: string;
}
