import type { ReactiveController } from 'lit';

type PageEvents = WindowEventMap & DocumentEventMap;

/** An element's connections and batched updates, as Lit's controllers expect them, without Lit's weight. */
export abstract class Lifecycle {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  hasUpdated = false;
  updateComplete = Promise.resolve();
  readonly #controllers: ReactiveController[] = [];
  #pending = false;
  #connection?: AbortController;

  constructor(host: HTMLElement) {
    this.host = host;
    this.root = host.attachShadow({ mode: 'open' });
  }

  /** Not always the script's own: an element can be adopted into an iframe. */
  get window(): Window | null {
    return this.host.ownerDocument.defaultView;
  }

  addController(controller: ReactiveController): void {
    this.#controllers.push(controller);
  }

  connect(): void {
    this.#connection = new AbortController();
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  disconnect(): void {
    this.#connection?.abort();
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  /** Listens on the window, ahead of the page, until the element is disconnected. */
  listen<Type extends keyof PageEvents>(type: Type, listener: (event: PageEvents[Type]) => unknown): void {
    this.window?.addEventListener(type, listener as EventListener, {
      capture: true,
      signal: this.#connection!.signal,
    });
  }

  requestUpdate(): void {
    if (this.#pending) return;
    this.#pending = true;
    this.updateComplete = Promise.resolve().then(() => this.performUpdate());
  }

  /** Does now what is pending. A detached element draws nothing: it catches up when it is attached. */
  performUpdate(): void {
    const due = this.#pending && this.host.isConnected && this.settle();
    this.#pending = false;
    if (!due) return;
    for (const controller of this.#controllers) controller.hostUpdated?.();
    this.hasUpdated = true;
  }

  /** Applies the changes that have been waiting, so that an update shows them. */
  abstract settle(): object;
}
