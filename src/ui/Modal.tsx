import { Dialog } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { closeDialog } from '../store/dialogs';
import { IconButton } from './Icon';
import './modal.css';

interface ModalProps {
  title: string;
  size?: 'narrow' | 'wide' | 'full';
  children: ReactNode;
}

export function Modal({ title, size = 'narrow', children }: ModalProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className={`modal ${size}`}
          aria-describedby={undefined}
          onInteractOutside={(event) => {
            const isNotice = event.target instanceof Element && event.target.closest('.notice');
            // A stray click must not throw away what he has typed.
            if (isNotice || document.querySelector('.modal form')) event.preventDefault();
          }}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close asChild>
              <IconButton icon="close" label="Close" />
            </Dialog.Close>
          </header>
          <div className="modal-body" tabIndex={0}>
            {children}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
