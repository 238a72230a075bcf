package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
)

// An app is what every command shares. Its flags are set by the time a command's RunE is called.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// dir is -C. The process has already moved there, so the workspace is always ".".
	dir string
	// resourcesFlag is --resources, or "".
	resourcesFlag string
}

// warnf prints a warning on standard error.
func (a *app) warnf(format string, args ...any) {
	fmt.Fprintln(a.stderr, paletteFor(a.stderr).yellow("warning:"), fmt.Sprintf(format, args...))
}

// A builder makes one command. Each command's file registers its own from an init function.
type builder func(*app) *cobra.Command

var (
	builders  = map[string][]builder{} // by the name of the parent command
	rootHooks []func(*app, *cobra.Command)
)

const rootName = "manaproof"

// register adds a top-level command.
func register(b builder) { registerUnder(rootName, b) }

// registerUnder adds a subcommand to the command named parent.
func registerUnder(parent string, b builder) { builders[parent] = append(builders[parent], b) }

// onRoot lets a file adjust the root command, to add a flag say.
func onRoot(hook func(*app, *cobra.Command)) { rootHooks = append(rootHooks, hook) }

// group returns a command that only holds subcommands. Run without one, it is a usage error.
func group(name, short, example string) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: short, Example: example,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				fmt.Fprintln(cmd.ErrOrStderr(), cmd.UsageString())
				return usagef("a command is needed")
			}
			var names []string
			for _, sub := range cmd.Commands() {
				if slices.Contains(sub.SuggestFor, args[0]) {
					return usagef("unknown command %q. Did you mean %q?", args[0], sub.Name())
				}
				names = append(names, sub.Name())
			}
			if hint := text.DidYouMean(args[0], names); hint != "" {
				return usagef("unknown command %q. %s", args[0], hint)
			}
			return usagef("unknown command %q", args[0])
		},
	}
}

func newRoot(a *app) *cobra.Command {
	root := group(rootName, "Test Magic: The Gathering rules and cards with scenarios",
		"  manaproof init my-cards\n  manaproof -C my-cards test")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(explainFlag)
	flags := root.PersistentFlags()
	flags.StringVarP(&a.dir, "directory", "C", "", "run as if started in `DIR`, the workspace")
	flags.StringVar(&a.resourcesFlag, "resources", "",
		"keep the rules and Oracle extracts in `DIR` (default $MTG_RESOURCES, or the user's cache folder)")
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if a.dir == "" {
			return nil
		}
		if err := os.Chdir(a.dir); err != nil {
			return text.FileError(a.dir, err)
		}
		return nil
	}
	addSubcommands(a, root)
	for _, hook := range rootHooks {
		hook(a, root)
	}
	return root
}

func addSubcommands(a *app, parent *cobra.Command) {
	for _, build := range builders[parent.Name()] {
		cmd := build(a)
		check := cmd.Args
		if check == nil {
			check = noArguments // an argument that is silently ignored could pass for one that was checked
		}
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if err := check(cmd, args); err != nil {
				return usagef("%w\nUsage: %s", err, cmd.UseLine())
			}
			return nil
		}
		parent.AddCommand(cmd)
		if !parent.HasParent() {
			addSubcommands(a, cmd)
		}
	}
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes no arguments, and was given %q", cmd.CommandPath(), args[0])
	}
	return nil
}

// habits are flags that other test tools have, with what does their job here.
var habits = map[string]string{
	"update":  "Golden logs are written by 'manaproof golden update'.",
	"u":       "Golden logs are written by 'manaproof golden update'.",
	"verbose": "'manaproof test --trace' prints each Request and event.",
	"v":       "'manaproof test --trace' prints each Request and event.",
	"run":     "'manaproof test --name TEXT' selects scenarios by name.",
}

// explainFlag adds to the error for an unknown flag what may be meant.
func explainFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usageError{err}
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	name := cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName())
	if hint := habits[name]; hint != "" && cmd.Name() == "test" {
		return usagef("%w. %s", err, hint)
	}
	if hint := text.DidYouMean("--"+name, names); hint != "" && len(name) > 2 {
		return usagef("%w. %s", err, hint)
	}
	return usageError{err}
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, a *app, args []string) int {
	output := &checkedOutput{to: a.stdout}
	if !isTerminal(a.stdout) {
		a.stdout = output
	}
	root := newRoot(a)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && ctx.Err() != nil {
		fmt.Fprintln(a.stderr, "interrupted")
		return exitInterrupted
	}
	status := exitStatus(a.stderr, cmd.CommandPath(), output.verdict(err))
	if status != exitOK {
		if above, ok := scenario.Enclosing("."); ok {
			a.warnf("this folder is inside a workspace, whose cards and golden logs were not read: run from %s, or give it to -C", above)
		}
	}
	return status
}
