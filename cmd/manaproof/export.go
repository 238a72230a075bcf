package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
)

func init() { register(newExport) }

func newExport(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "export DIR",
		Short:   "Write the shipped scenarios and their golden logs to a folder",
		Long:    "Write the suite that the binary carries to DIR/features and DIR/golden, which makes DIR a workspace. Neither may exist yet.",
		Example: "  manaproof export suite\n  manaproof -C suite test",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return a.export(args[0]) },
	}
}

func (a *app) export(dir string) error {
	shipped := builtinWorkspace()
	folders := []struct {
		path  string
		files fs.FS
	}{{filepath.Join(dir, scenario.FeaturesFolder), shipped.Features}, {filepath.Join(dir, scenario.GoldenFolder), shipped.Golden}}
	for _, f := range folders {
		if _, err := os.Lstat(f.path); err == nil {
			return diag.New(f.path, 0, "this exists already, and nothing is written over it").Note("Name another folder.")
		}
	}
	for _, f := range folders {
		if err := os.CopyFS(f.path, f.files); err != nil {
			return text.FileError(f.path, err)
		}
	}
	fmt.Fprintf(a.stdout, "Wrote %s and %s\n", diag.Printable(folders[0].path), diag.Printable(folders[1].path))
	return nil
}
