/** Unless told, any kind of file may be picked, since one can come back from the mail under any name. */
export function pick(how: 'one' | 'many', take: (files: File[]) => unknown, accept = ''): void {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.accept = accept;
  picker.multiple = how === 'many';
  picker.hidden = true;
  picker.addEventListener('cancel', () => picker.remove());
  picker.addEventListener('change', () => {
    picker.remove();
    take([...(picker.files ?? [])]);
  });
  // While the player chooses, iOS Safari may discard an input that is not on the page.
  document.body.append(picker);
  picker.click();
}
