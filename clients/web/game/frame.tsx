// The one layout of a game. Each part has a fixed place and size, so nothing that a message says can move the board.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AlertLink } from '../alert-link.tsx';
import { Button, Title } from '../controls.tsx';
import { HOME } from '../navigation.ts';
import { ServiceWarnings } from '../service-warnings.tsx';

interface FrameProps {
  readonly title: ComponentChildren;
  /** The rule set's title and the like, under the title. */
  readonly subtitle: ComponentChildren;
  /** Stands before the subtitle in the bar, and is left out of the menu's heading. */
  readonly state?: ComponentChildren;
  /** Stands after the title. */
  readonly score?: ComponentChildren;
  /** The clocks, or the proof's verdict. */
  readonly badge?: (openMenu: () => void) => ComponentChildren;
  readonly menu: ComponentChildren;
  /** The menu closes when the game ends, so that it does not hide the result. */
  readonly isOver: boolean;
  /** A `Stage`. */
  readonly children: ComponentChildren;
}

export function Frame({ title, subtitle, state, score, badge, menu, isOver, children }: FrameProps) {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  // To become modal, a dialog restyles the whole page. So the styles show the menu at once, and it becomes modal a frame later.
  useEffect(() => (isOpen ? dialog.current?.showModal() : dialog.current?.close()), [isOpen]);
  useEffect(() => setOpen(false), [isOver]);
  return (
    <main class="frame">
      <div class="bar">
        <a class="button back" href={HOME}>
          <span class="unseen">All games</span>
        </a>
        <div class="heading">
          <div>
            <Title>{title}</Title>
            {score}
          </div>
          <small>
            {state}
            {subtitle}
          </small>
          <AlertLink />
        </div>
        {badge?.(() => setOpen(true))}
        <button type="button" class="icon more" aria-label="More" onClick={() => setOpen(true)} />
      </div>
      {children}
      <dialog ref={dialog} aria-label="More about this game" onClose={() => setOpen(false)}>
        {isOpen && (
          <div class="menu">
            <div class="spread">
              <h2>{subtitle}</h2>
              <Button onPress={() => setOpen(false)}>Close</Button>
            </div>
            <ServiceWarnings />
            {menu}
          </div>
        )}
      </dialog>
    </main>
  );
}

interface StageProps {
  readonly headline: ComponentChildren;
  /** Up to two lines, shown under the headline. */
  readonly lines?: readonly ComponentChildren[];
  /** Highlights the status, because the game is waiting for the player. */
  readonly needsPlayer?: boolean;
  readonly board: ComponentChildren;
  readonly side?: ComponentChildren;
  readonly actions: ComponentChildren;
}

export function Stage({ headline, lines = [], needsPlayer, board, side, actions }: StageProps) {
  return (
    <>
      <div class={needsPlayer ? 'status calling' : 'status'} role="status">
        <strong>{headline}</strong>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <div class="board">{board}</div>
      <div class="side">
        <div>{side}</div>
      </div>
      <div class="actions">{actions}</div>
    </>
  );
}
