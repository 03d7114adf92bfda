import { signal } from '@preact/signals';

/** Shows the browser's own dialog for installing the game. Only some browsers offer it, and only until the game is installed. */
export const install = signal<(() => unknown) | undefined>(undefined);

export function startInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    install.value = () => {
      install.value = undefined;
      return (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}
