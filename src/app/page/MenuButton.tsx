import { type ComponentProps, type ReactNode, useState } from 'react';
import { Icon } from '../../controls/Icon';

type Menu = typeof import('./MainMenu').MainMenu;

function MenuFace(props: ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className="menu-button" aria-label="Menu" aria-haspopup="menu" {...props}>
      <Icon name="menu" />
      <span>Menu</span>
    </button>
  );
}

/** The menu's code is a twelfth of the page's, so it is fetched at the first press. */
export function MenuButton(): ReactNode {
  const [MainMenu, setMenu] = useState<Menu>();
  const fetchMenu = (): void =>
    void import('./MainMenu').then(
      (menu) => setMenu(() => menu.MainMenu),
      // The player has been told, and the button stays.
      () => undefined,
    );
  if (MainMenu) return <MainMenu button={<MenuFace />} />;
  return (
    <MenuFace
      aria-expanded={false}
      onClick={fetchMenu}
      onKeyDown={({ key }) => key === 'ArrowDown' && fetchMenu()}
    />
  );
}
