import { type ReactNode, useId, useLayoutEffect, useState } from 'react';
import * as AlertDialog from '@radix-ui/react-alert-dialog';
import * as Dialog from '@radix-ui/react-dialog';
import { takeNotices } from '../store/interface/notices';
import { stopAsking, useDiscarding } from '../store/interface/typed-work';
import { useEncodingQuestion } from '../store/library/file-text';
import { leaveDialog } from '../store/play/dialogs';
import { IconButton } from './Icon';
import { Notices } from './Notices';
import './modal.css';

interface ModalProps {
  title: string;
  size?: 'narrow' | 'wide' | 'full';
  /** For a dialog that stands over another, and closes by itself. */
  onClose?: () => void;
  children: ReactNode;
}

function useOpener(): () => void {
  const [opener] = useState(() => document.activeElement);
  return () => opener instanceof HTMLElement && opener.focus();
}

export function Modal({
  title,
  size = 'narrow',
  onClose = leaveDialog,
  children,
}: ModalProps): ReactNode {
  const focusOpener = useOpener();
  const id = useId();
  useLayoutEffect(() => takeNotices(id), [id]);
  return (
    <Dialog.Root open onOpenChange={() => onClose()}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" data-acts-on-press />
        <Dialog.Content
          className={`modal ${size}`}
          aria-describedby={undefined}
          onEscapeKeyDown={(event) => {
            // A quick Escape comes here, before a question that stands over this is listening.
            const { asked } = useEncodingQuestion.getState();
            if (!asked && !useDiscarding.getState().proceed) return;
            event.preventDefault();
            asked?.answer();
            stopAsking();
          }}
          onCloseAutoFocus={focusOpener}
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close asChild>
              <IconButton icon="close" label="Close" />
            </Dialog.Close>
          </header>
          <Notices dialog={id} />
          <div className="modal-body" tabIndex={0}>
            {children}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** It comes with the dialogs' own code, so no open dialog waits on a fetch for it. */
export function DiscardQuestion({ onDiscard }: { onDiscard: () => void }): ReactNode {
  const focusOpener = useOpener();
  const discard = (): void => {
    stopAsking();
    onDiscard();
  };
  return (
    <AlertDialog.Root open onOpenChange={stopAsking}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="veil" />
        <AlertDialog.Content className="modal discard" onCloseAutoFocus={focusOpener}>
          <AlertDialog.Title>Discard what you entered?</AlertDialog.Title>
          <AlertDialog.Description>Undo will not bring it back.</AlertDialog.Description>
          <div className="buttons">
            <AlertDialog.Cancel className="primary">Keep editing</AlertDialog.Cancel>
            <button type="button" onClick={discard}>
              Discard
            </button>
          </div>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
