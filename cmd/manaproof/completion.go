package main

import (
	_ "embed"
	"io"

	"github.com/spf13/cobra"
)

// Cobra's scripts for these shells evaluate the command line, so they fail on an open quote or a word with a space.
var (
	//go:embed completion.bash
	bashCompletion string
	//go:embed completion.zsh
	zshCompletion string
	//go:embed completion.fish
	fishCompletion string
)

func init() { register(newCompletion) }

func newCompletion(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: "Print a shell's completion script, which knows the names of cards",
		Example: "  source <(manaproof completion bash)\n  source <(manaproof completion zsh)\n  manaproof completion fish | source\n" +
			"  manaproof completion powershell | Out-String | Invoke-Expression",
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch args[0] {
			case "bash":
				_, err = io.WriteString(a.stdout, bashCompletion)
			case "zsh":
				_, err = io.WriteString(a.stdout, zshCompletion)
			case "fish":
				_, err = io.WriteString(a.stdout, fishCompletion)
			default:
				err = cmd.Root().GenPowerShellCompletionWithDesc(a.stdout)
			}
			return err
		},
	}
}
