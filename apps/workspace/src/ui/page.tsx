import type { ComponentChildren } from "preact";
import { Icon } from "./icon.tsx";

interface HeadingProps {
  title: string;
  about?: ComponentChildren;
  back?: { href: string; label: string };
  /** Buttons. */
  children?: ComponentChildren;
}

export function PageHeading({ title, about, back, children }: HeadingProps) {
  return (
    <header class="page-heading">
      {back && (
        <a class="button square" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="back" />
        </a>
      )}
      <div class="page-title">
        <h1>{title}</h1>
        {about && <div class="row muted">{about}</div>}
      </div>
      {children && <div class="row">{children}</div>}
    </header>
  );
}

interface CardProps {
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, tools, children }: CardProps) {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools && <div class="row">{tools}</div>}
      </header>
      {children}
    </section>
  );
}
