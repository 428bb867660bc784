import { closeDialog } from '../store/dialogs';
import { importFiles } from '../store/imports';
import { askIf, hasTypedWork } from '../store/typed-work';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

export function listenForDrops(): void {
  const showTarget = (isShown: boolean): boolean =>
    document.body.classList.toggle('dropping', isShown);
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) showTarget(false);
  });
  addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    // The file may take the place of the campaign that a dialog is about.
    const isTyped = hasTypedWork('dialog');
    askIf(isTyped, () => {
      if (isTyped) closeDialog();
      void importFiles(files);
    });
  });
}
