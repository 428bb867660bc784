import type { ComponentProps, ReactNode } from 'react';
import { useTypedWork } from './use-typed-work';

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & {
  /** Whether it holds anything of the player's that is not yet kept. */
  isTyped: boolean;
  onSubmit: () => unknown;
};

/** A form that stays on the page, and is not thrown away unasked. */
export function Form({ isTyped, onSubmit, ...rest }: FormProps): ReactNode {
  useTypedWork(isTyped);
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
