import { PhonefleetError } from "@phonefleet/client/browser";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { reportFailure } from "../state/bridge.ts";
import { Icon, type IconName } from "./icon.tsx";
import { Failure } from "./states.tsx";

export type Tone = "good" | "warn" | "bad" | "busy" | "plain";

interface ButtonProps {
  kind?: "primary" | "danger" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  disabled?: boolean;
  onPress: () => unknown;
  children?: ComponentChildren;
}

/** While `onPress` is at work the button takes no second press, and a failure is reported. */
export function Button({ kind, icon, label, disabled, onPress, children }: ButtonProps) {
  const isBusy = useSignal(false);

  async function press(): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    try {
      await onPress();
    } catch (error) {
      reportFailure(error);
    }
    isBusy.value = false;
  }

  return (
    <button
      type="button"
      class={`button ${kind ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      aria-busy={isBusy.value}
      title={label}
      disabled={disabled}
      onClick={() => void press()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Field({ label, help, children }: { label: string; help?: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        {children}
      </label>
      {help && <small>{help}</small>}
    </div>
  );
}

interface TextProps {
  value: string;
  onChange: (value: string) => void;
  label?: string;
  placeholder?: string;
  required?: boolean;
  /** Makes it a box of several lines. */
  rows?: number;
  class?: string;
}

export function TextInput({ onChange, label, rows, ...rest }: TextProps) {
  const shared = { ...rest, "aria-label": label, spellcheck: false, autocomplete: "off" };
  if (rows) return <textarea {...shared} rows={rows} onInput={(event) => onChange(event.currentTarget.value)} />;
  return <input {...shared} type="text" onInput={(event) => onChange(event.currentTarget.value)} />;
}

interface SelectProps {
  value: string;
  onChange: (value: string) => void;
  options: string[];
  label?: string;
  textOf?: (option: string) => string;
}

export function Select({ value, onChange, options, label, textOf = String }: SelectProps) {
  return (
    <select value={value} aria-label={label} onChange={(event) => onChange(event.currentTarget.value)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {textOf(option)}
        </option>
      ))}
    </select>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** The name of a box that has no text beside it. */
  label?: string;
  children?: ComponentChildren;
}

export function Check({ checked, onChange, label, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface FormProps {
  /** The text of the button that submits it. */
  action: string;
  onSubmit: () => unknown;
  disabled?: boolean;
  /** Other buttons, beside that one. */
  buttons?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A refusal shows inside the form, and what was typed stays. */
export function Form({ action, onSubmit, disabled, buttons, children, class: layout = "form" }: FormProps) {
  const isBusy = useSignal(false);
  const error = useSignal<PhonefleetError | undefined>(undefined);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy.value) return;
    isBusy.value = true;
    error.value = undefined;
    try {
      await onSubmit();
    } catch (thrown) {
      error.value = PhonefleetError.from(thrown);
    }
    isBusy.value = false;
  }

  return (
    <form class={layout} onSubmit={(event) => void submit(event)}>
      {children}
      {error.value && <Failure error={error.value} />}
      <div class="row end">
        {buttons}
        <button type="submit" class="button primary" aria-busy={isBusy.value} disabled={disabled}>
          {action}
        </button>
      </div>
    </form>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was. Being removed does not.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-labelledby={titleId} onClose={onClose}>
      {/* A long text that took the focus would open scrolled to its end. */}
      <h2 id={titleId} tabIndex={wide ? -1 : undefined}>
        {title}
      </h2>
      {children}
      <div class="dialog-close">
        <Button kind="quiet" icon="close" label="Close" onPress={() => dialog.current?.close()} />
      </div>
    </dialog>
  );
}

interface DialogButtonProps extends Omit<ButtonProps, "onPress"> {
  dialog: (close: () => void) => ComponentChildren;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const isOpen = useSignal(false);
  return (
    <>
      <Button {...button} onPress={() => (isOpen.value = true)} />
      {isOpen.value && dialog(() => (isOpen.value = false))}
    </>
  );
}
