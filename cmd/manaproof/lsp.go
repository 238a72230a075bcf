package main

import (
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/scenario/lsp"
)

func init() { register(newLSP) }

func newLSP(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor: completion, hover, errors and fixes for .feature and .cards files",
		Long: "Speak the Language Server Protocol on standard input and output. An editor starts this command.\n" +
			"Each file's workspace is found from its path.",
		Example: "  manaproof lsp",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if isTerminal(a.stdout) {
				a.warnf("this command is for an editor to start; Ctrl-C ends it")
			}
			info, _ := debug.ReadBuildInfo()
			err := lsp.Serve(cmd.Context(), a.stdin, a.stdout, lsp.Options{Version: buildVersion(info), Resources: a.resources(), Builtin: builtinWorkspace()})
			if errors.Is(err, lsp.ErrNoShutdown) {
				return checkFailure{err} // the protocol asks for status 1
			}
			return err
		},
	}
	cmd.Flags().Bool("stdio", true, "accepted because some editors pass it; there is no other transport")
	return cmd
}
