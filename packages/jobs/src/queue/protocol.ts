/** A run's place in a queue. The run itself is in its journal, or in the shared ledger. */
export interface Ticket {
  id: string;
  run: string;
  queue: string;
  priority: number;
}

/** What the store's process does for the bridge. */
export interface TicketQueues {
  /** A ticket whose id is already there is left as it is. */
  add(tickets: Ticket[]): Promise<void>;
  /** The first ticket over all these queues, by priority and then by age. No one else gets it until it is given back. */
  take(queues: string[]): Promise<Ticket | undefined>;
  /** Puts a taken ticket back at the front. */
  giveBack(ticket: Ticket): Promise<void>;
  /** Discards a ticket, whether taken or waiting. */
  discard(ticket: Ticket): Promise<void>;
}

export interface RedisSettings {
  url: string;
  password?: string;
  prefix: string;
  /** How long a ticket that a lost host had taken stays out of reach. */
  lostAfterMs: number;
}

export type StoreRequest = {
  [Method in keyof TicketQueues]: { method: Method; argument: Parameters<TicketQueues[Method]>[0] };
}[keyof TicketQueues];

/** `open` comes first. It is a message because a URL's password must not show in the list of processes. */
export type ToStore = { open: { redis?: RedisSettings } } | { ping: true } | (StoreRequest & { id: number });

export type FromStore = { pong: true } | { id: number; ticket?: Ticket; error?: string };
