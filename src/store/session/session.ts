import { createContext, use } from 'react';
import { create } from 'zustand';
import type { Asked } from '../../contracts/screen';
import { type Answer, type Entry, type View, viewNow } from '../../engine';
import type { Goal } from './goals';
import { type OpenCampaign, type Scene, sceneOf } from './scene';

/** The events that the latest view has added, and how long they have to be shown. */
export interface Beat {
  entries: readonly Entry[];
  duration: number;
}

export interface Failure {
  message: string;
  stack: string;
  /** What the app was doing, for the bug report. */
  during: string;
}

export interface SessionState {
  campaign: OpenCampaign | null;
  /** What the view is of. */
  scene: Scene | null;
  view: View | null;
  beat: Beat;
  /** The question that waits for the player. */
  asked: Asked | null;
  /** The latest question to be answered. */
  answered: (Asked & { answer: Answer }) | null;
  /** What play is running to. It outlasts a stop for a question. */
  goal: Goal | null;
  isRunning: boolean;
  /** Why play stopped by itself, if it did. */
  halt: string | null;
  finished: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Set while another tab writes this campaign. */
  isElsewhere: boolean;
  isLookingBack: boolean;
  failure: Failure | null;
}

export const STILL: Beat = { entries: [], duration: 0 };

export const CLEARED = {
  beat: STILL,
  asked: null,
  answered: null,
  goal: null,
  isRunning: false,
  halt: null,
  isLookingBack: false,
  failure: null,
} satisfies Partial<SessionState>;

export const useSession = create<SessionState>(() => ({
  ...CLEARED,
  campaign: null,
  scene: null,
  view: null,
  finished: false,
  canUndo: false,
  canRedo: false,
  isElsewhere: false,
}));

function present<Value>(value: Value | null): Value {
  if (value === null) throw new Error('No campaign is open.');
  return value;
}

/** The campaign, with the game and screen of whatever is being played in it. */
export function useOpenCampaign(): Omit<OpenCampaign, 'play'> {
  const campaign = present(useSession((session) => session.campaign));
  const { game, screen } = present(useSession((session) => session.scene));
  return { ...campaign, game, screen };
}

/** For a second map, which shows another view than the session's. */
export const OtherView = createContext<View | null>(null);

export function useView(): View {
  const own = useSession((session) => session.view);
  return present(use(OtherView) ?? own);
}

export function isInChild({ campaign, scene }: SessionState): boolean {
  return scene?.play !== campaign?.play;
}

export function hasMap({ scene, view }: SessionState): boolean {
  return !view || !scene?.screen.page?.isShown(view.state);
}

export function hasTimeline(session: SessionState): boolean {
  return hasMap(session) && !isInChild(session);
}

/** Whether this tab may change the campaign just now. */
export function mayPlay({ campaign, isElsewhere, isLookingBack, failure }: SessionState): boolean {
  return campaign !== null && !isElsewhere && !isLookingBack && !failure;
}

/** The session as it truly stands, with nothing still to be animated. */
export function standingOf(campaign: OpenCampaign): Partial<SessionState> {
  const scene = sceneOf(campaign);
  const { question, finished } = scene.play;
  const { canUndo, canRedo } = campaign.play;
  const view = viewNow(scene.play);
  const asked =
    question && !question.isHidden ? { question, ...scene.screen.explain(view, question) } : null;
  return { scene, view, asked, finished, canUndo, canRedo };
}

export function useMayCommand(): boolean {
  return useSession((session) => mayPlay(session) && !session.finished);
}
