import { currentHome, demoHome, loadConfig } from "@phonefleet/core";
import { Argument, type Command } from "commander";
import { printLine, withExamples } from "../output.ts";

/** Each passes the words before the cursor to `phonefleet complete`. With no answer, the shell offers files. */
const SCRIPTS = {
  bash: `_phonefleet() {
  local choice
  COMPREPLY=()
  while read -r choice; do
    COMPREPLY+=("$choice")
  done < <(phonefleet complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _phonefleet phonefleet`,
  zsh: `_phonefleet() {
  local -a choices=(\${(f)"$(phonefleet complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#choices )); then compadd -a choices; else _files; fi
}
compdef _phonefleet phonefleet`,
  fish: "complete -c phonefleet -a '(phonefleet complete -- (commandline -opc)[2..] (commandline -ct) 2>/dev/null)'",
};

export function addCompletionCommands(program: Command): void {
  const completion = program
    .command("completion")
    .description("Prints a script that completes commands, options and aliases in your shell.")
    .addArgument(new Argument("<shell>").choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS) => printLine(SCRIPTS[shell]));
  withExamples(completion, ["zsh >> ~/.zshrc", "fish > ~/.config/fish/completions/phonefleet.fish"]);

  program
    .command("complete", { hidden: true })
    .argument("[words...]")
    .action((words: string[]) => {
      const typed = words.pop() ?? "";
      for (const choice of choicesAfter(program, words, typed)) if (choice.startsWith(typed)) printLine(choice);
    });
}

function choicesAfter(program: Command, words: string[], typed: string): string[] {
  let command = program;
  for (const word of words) command = command.commands.find((each) => each.name() === word) ?? command;

  const help = command.createHelp();
  const options = [...help.visibleOptions(command), ...program.options];
  if (typed.startsWith("-")) return [...new Set(options.flatMap(({ long }) => long ?? []))];
  if (command.commands.length > 0) return help.visibleCommands(command).map((each) => each.name());

  const previous = words.at(-1);
  const option = options.find(({ long }) => long === previous);
  const argument = previous === command.name() ? command.registeredArguments[0] : undefined;
  if ((option ?? argument)?.name() !== "phone") return (option ?? argument)?.argChoices ?? [];
  return Object.keys(loadConfig(words.includes("--sim") ? demoHome() : currentHome()).phones);
}
