package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/rules"
)

func init() {
	register(func(*app) *cobra.Command {
		return group("rules", "Fetch and show the Comprehensive Rules, and check citations of them",
			"  manaproof rules fetch\n  manaproof rules show 704.5g\n  manaproof rules check")
	})
}

// openRules reads the edition in file or, if that is "", in the resources. It returns nil if the resources have none.
func (a *app) openRules(file string) (*rules.Document, error) {
	if file != "" {
		return rules.ReadFile(file)
	}
	return rules.Open(a.resources())
}

// errNoRules is for a command that cannot work without the rules' text.
func (a *app) errNoRules() error {
	return fmt.Errorf("the rules are not at %s: run 'manaproof rules fetch', or name a file with --rules",
		resources.Find(a.resourcesFlag).Rules())
}
