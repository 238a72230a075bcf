package main

import (
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/ci"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/starter"
)

func init() { register(newInit) }

func newInit(a *app) *cobra.Command {
	var gate ci.Gate
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Start a workspace",
		Long: "Write a workspace in which 'manaproof ci' passes: a live card, an UNPROVEN card to promote, a golden log and a GitHub Actions\n" +
			"workflow, which goes at the root of the git repository if DIR is in one. No file is ever overwritten.",
		Example:           "  manaproof init my-cards",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := filepath.Clean(strings.Join(args, ""))
			files, err := starter.Files(cmd.Context())
			if err != nil {
				return err
			}
			info, _ := debug.ReadBuildInfo()
			gate.Version = sourceVersion(info)
			workflow, err := workflowFile(dir, gate)
			if err != nil {
				return err
			}
			files = append(files, workflow,
				starter.File{Path: ".gitignore", Content: "/probe-failures/\n/report/\n/manaproof-junit.xml\n", Optional: true})
			written, err := starter.Write(dir, files)
			if err != nil {
				return err
			}
			for _, f := range files {
				verb := "kept "
				if slices.Contains(written, f.Path) {
					verb = "wrote"
				}
				fmt.Fprintln(a.stdout, verb, filepath.Join(dir, filepath.FromSlash(f.Path)))
			}
			fmt.Fprintln(a.stdout, "\nNext:")
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(a.dir, dir)
			}
			if dir != "." {
				fmt.Fprintln(a.stdout, "  cd", scenario.ShellWord(dir))
			}
			fmt.Fprint(a.stdout, "  manaproof test\n  manaproof promote \"Pond Medic\"\n  manaproof ci\n")
			if unset := gate.Unset(); len(unset) > 0 && slices.Contains(written, workflow.Path) {
				fmt.Fprintf(a.stdout, "\nBefore you push, set %s at the top of the workflow.\n", strings.Join(unset, " and "))
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&gate.Source, "source", "", "have the workflow install this version of manaproof from the git repository at `URL`")
	return cmd
}
