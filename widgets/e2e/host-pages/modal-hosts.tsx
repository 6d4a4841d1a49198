// A partner's pages with real libraries that take over the focus or the scrolling.
import * as Dialog from '@radix-ui/react-dialog';
import { createFocusTrap } from 'focus-trap';
import Lenis from 'lenis';
import { createRoot } from 'react-dom/client';

const layer = {
  position: 'fixed',
  inset: '20px 20px 20px 50%',
  overflow: 'auto',
  background: '#fff',
};

window.hosts = {
  radix: () =>
    createRoot(document.body.appendChild(document.createElement('div'))).render(
      <Dialog.Root defaultOpen>
        <Dialog.Portal>
          <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
          <Dialog.Content id="modal" style={layer} aria-describedby={undefined}>
            <Dialog.Title>Kontakt</Dialog.Title>
            <reduta-contact-form />
            <Dialog.Close>Close</Dialog.Close>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>,
    ),

  trap(attributes = 'role="dialog" aria-modal="true"') {
    document.body.insertAdjacentHTML(
      'beforeend',
      `<div id="modal" ${attributes}><button>Close</button><reduta-contact-form></reduta-contact-form></div>`,
    );
    const modal = document.getElementById('modal');
    Object.assign(modal.style, layer);
    const trap = createFocusTrap(modal, { onDeactivate: () => modal.remove() }).activate();
    modal.firstChild.onclick = () => trap.deactivate();
  },

  trapWithoutRole: () => window.hosts.trap(''),

  native() {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<dialog id="modal"><button>Close</button><reduta-contact-form></reduta-contact-form></dialog>',
    );
    const modal = document.getElementById('modal');
    modal.firstChild.onclick = () => modal.close();
    modal.showModal();
  },

  lenis: () => void new Lenis({ autoRaf: true }),
};
