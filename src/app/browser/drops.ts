import { showRefusal } from '../../store/interface/notices';
import { askIf, hasTypedWork } from '../../store/interface/typed-work';
import { closeDialog } from '../../store/play/dialogs';
import { dropTarget } from '../../controls/drops';

const INVITATION = 'Drop a save, a scenario or a backup to open it';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

export function listenForDrops(): void {
  const showTarget = (isShown: boolean): boolean =>
    document.body.classList.toggle('dropping', isShown);
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    document.body.dataset.invitation = dropTarget()?.invitation ?? INVITATION;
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
    const target = dropTarget();
    if (target) {
      const [file, another] = files;
      if (another) showRefusal('Drop one file at a time here.');
      else if (file) void target.take(file);
      return;
    }
    // The file may take the place of the campaign that a dialog is about.
    const isTyped = hasTypedWork('dialog');
    askIf(isTyped, () => {
      if (isTyped) closeDialog();
      void import('../../store/imports').then(async ({ importFiles }) => importFiles(files));
    });
  });
}
